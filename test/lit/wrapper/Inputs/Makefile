main: twice.o
throw: throw.cpp
