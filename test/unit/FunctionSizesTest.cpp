// The objects are written in assembly, so that every size is known.

#include "measure/FunctionSizes.h"
#include "Harness.h"
#include "llvm/IR/LegacyPassManager.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace inlay {
namespace {

using Sizes = std::map<std::string, FunctionSize>;

constexpr const char *X86 = "x86_64-linux-gnu";

SmallString<0> assemble(const char *Target, const std::string &Assembly) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmParsers();
  InitializeAllAsmPrinters();
  Triple Name(Triple::normalize(Target));
  std::string Problem;
  std::unique_ptr<TargetMachine> Backend(
      TargetRegistry::lookupTarget(Name, Problem)
          ->createTargetMachine(Name, "", "", {}, std::nullopt));
  LLVMContext Context;
  Module M("test", Context);
  M.setTargetTriple(Name);
  M.setDataLayout(Backend->createDataLayout());
  M.setModuleInlineAsm(Assembly);

  SmallString<0> Image;
  raw_svector_ostream Out(Image);
  legacy::PassManager Passes;
  Backend->addPassesToEmitFile(Passes, Out, nullptr,
                               CodeGenFileType::ObjectFile);
  Passes.run(M);
  return Image;
}

Expected<Sizes> measure(StringRef Image) {
  auto Object = object::ObjectFile::createObjectFile({Image, "test"});
  if (!Object)
    return Object.takeError();
  return measureFunctions(**Object);
}

Sizes measure(const char *Target, const std::string &Assembly) {
  Expected<Sizes> Found = measure(assemble(Target, Assembly));
  if (Found)
    return *Found;
  ADD_FAILURE() << toString(Found.takeError());
  return {};
}

std::string section(const std::string &Name, const std::string &Flags = "ax") {
  return ".section " + Name + ",\"" + Flags + "\",%progbits\n";
}

std::string function(const std::string &Name, const std::string &Body) {
  return ".type " + Name + ",%function\n" + Name + ":\n" + Body + "\n.size " +
         Name + ", .-" + Name + "\n";
}

std::string unwound(const std::string &Body) {
  return ".cfi_startproc\n" + Body + "\n.cfi_endproc";
}

TEST(FunctionSizes, ListsOnlyFunctionsThatAreDefined) {
  Sizes Found = measure(X86, section(".text.f") + function("f", "call g") +
                                 ".type g,%function\n.data\nvariable: .long 1");
  ASSERT_EQ(Found.size(), 1U);
  EXPECT_EQ(Found["f"].Code, Bytes{5});
  EXPECT_EQ(Found["f"].Unwind, Bytes{});
}

TEST(FunctionSizes, CodeIsPaddedToItsAlignment) {
  Sizes Found = measure(X86, section(".text.f") + ".p2align 4\n" +
                                 function("f", ".fill 17"));
  EXPECT_EQ(Found["f"].Code, Bytes{32});
}

TEST(FunctionSizes, TablesCountAsCodeOfTheirFunction) {
  Sizes Found =
      measure(X86, section(".text.f") + function("f", ".fill 3") +
                       section(".rodata.f", "a") + ".fill 40\n" +
                       section(".gcc_except_table.f", "a") + ".fill 200\n" +
                       section(".rodata.other", "a") + ".fill 1000");
  EXPECT_EQ(Found["f"].Code, Bytes{243});
}

TEST(FunctionSizes, ColdFunctionKeepsItsTables) {
  Sizes Found =
      measure(X86, section(".text.unlikely.f") + function("f", ".fill 3") +
                       section(".rodata.unlikely.f", "a") + ".fill 40");
  EXPECT_EQ(Found["f"].Code, Bytes{43});
}

TEST(FunctionSizes, UnwindEntriesGoToTheirOwnFunctions) {
  for (const char *Target :
       {X86, "i386-linux-gnu", "aarch64_be-linux-gnu", "riscv32-unknown-elf"})
    for (const char *Second : {".text.first", ".text.second"}) {
      SCOPED_TRACE(std::string(Target) + " " + Second);
      Sizes Found = measure(
          Target,
          section(".text.first") + function("bare", "nop") + section(Second) +
              function("plain", unwound("nop")) + section(".text.first") +
              function("busy", unwound(".rept 16\n.cfi_escape 0\n.endr\nnop")));
      EXPECT_EQ(Found["bare"].Unwind, Bytes{});
      // Five words, and two in the index.
      EXPECT_EQ(Found["plain"].Unwind, Bytes{28});
      // The last entry is padded to the size of a pointer.
      EXPECT_NEAR(Found["busy"].Unwind.Value, 46, 2);
    }
}

TEST(FunctionSizes, ArmIndexCountsAsUnwind) {
  for (const char *Name : {".text.f", ".text.unlikely.f"}) {
    Sizes Found = measure(
        "thumbv7m-none-eabi",
        section(Name) + function("f", ".fnstart\nbx lr\n.cantunwind\n.fnend"));
    EXPECT_EQ(Found["f"].Code, Bytes{2}) << Name;
    EXPECT_EQ(Found["f"].Unwind, Bytes{8}) << Name;
  }
}

TEST(FunctionSizes, RiscVCallsAreCountedAsTheLinkerShortensThem) {
  for (const char *Second : {".text.once", ".text.thrice"}) {
    Sizes Found = measure("riscv32-unknown-elf",
                          section(".text.once") + function("once", "call g") +
                              section(Second) +
                              function("thrice", "call g\ncall g\ncall g"));
    EXPECT_EQ(Found["once"].Code, Bytes{4}) << Second;
    EXPECT_EQ(Found["thrice"].Code, Bytes{12}) << Second;
  }
}

TEST(FunctionSizes, DamagedSymbolTableIsAnError) {
  SmallString<0> Image =
      assemble(X86, section(".text.f") + function("f", "ret"));
  auto Object = cantFail(object::ObjectFile::createObjectFile({Image, "test"}));
  for (object::SectionRef Section : Object->sections())
    if (cantFail(Section.getName()) == ".symtab") {
      // The last symbol starts with the offset of its name.
      size_t End = cantFail(Section.getContents()).end() - Image.data();
      std::fill_n(&Image[End - 24], 4, '\x7f');
    }
  EXPECT_TRUE(errorToBool(measure(Image).takeError()));
}

} // namespace
} // namespace inlay
