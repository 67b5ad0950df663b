// Prints the code bytes, the unwind bytes and the name of each function in an
// object file.

#include "measure/FunctionSizes.h"

using namespace llvm;

int main(int Argc, const char **Argv) {
  if (Argc != 2) {
    errs() << "usage: inlay-function-sizes OBJECT\n";
    return 2;
  }
  ExitOnError Check(std::string(Argv[1]) + ": ");
  auto File = Check(object::ObjectFile::createObjectFile(Argv[1]));
  for (const auto &[Name, Size] :
       Check(inlay::measureFunctions(*File.getBinary())))
    outs() << Size.Code.Value << " " << Size.Unwind.Value << " " << Name
           << "\n";
  return 0;
}
