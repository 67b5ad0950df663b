// The library's handler prints the exception's type, using a whole demangler.

#include <cstdlib>
#include <exception>

void __gnu_cxx::__verbose_terminate_handler() { std::abort(); }
