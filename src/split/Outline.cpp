#include "split/Outline.h"
#include "analysis/Locations.h"
#include "split/SharedName.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace inlay {
namespace {

/// What a rest returns: its exit, the function's result and the outputs, as far
/// as it has them. A single field is not wrapped in a struct.
class Result {
public:
  explicit Result(const Region &R) : HasExit(R.exits() > 1) {
    Type *Returned = R.entry()->getParent()->getReturnType();
    LLVMContext &Context = Returned->getContext();
    if (HasExit)
      Fields.push_back(Type::getInt32Ty(Context));
    if (R.Returns && !Returned->isVoidTy())
      Fields.push_back(Returned);
    FirstOutput = Fields.size();
    for (const PHINode *Phi : R.Outputs)
      Fields.push_back(Phi->getType());
    Whole = Fields.empty()       ? Type::getVoidTy(Context)
            : Fields.size() == 1 ? Fields.front()
                                 : StructType::get(Context, Fields);
  }

  /// Returns by the way \p Exit, with \p Values in their fields.
  void give(IRBuilder<> &B, unsigned Exit,
            ArrayRef<std::pair<unsigned, Value *>> Values) const {
    Value *All = Fields.empty() ? nullptr : PoisonValue::get(Whole);
    if (HasExit)
      All = with(B, All, 0, B.getInt32(Exit));
    for (auto [Field, V] : Values)
      All = with(B, All, Field, V);
    B.CreateRet(All);
  }

  Value *take(IRBuilder<> &B, Value *All, unsigned Field) const {
    return Fields.size() == 1 ? All : B.CreateExtractValue(All, Field);
  }

  unsigned returned() const { return HasExit; }
  unsigned output(size_t Index) const { return FirstOutput + Index; }

  const bool HasExit;
  Type *Whole;

private:
  Value *with(IRBuilder<> &B, Value *All, unsigned Field, Value *V) const {
    return Fields.size() == 1 ? V : B.CreateInsertValue(All, V, Field);
  }

  SmallVector<Type *, 4> Fields;
  unsigned FirstOutput;
};

/// Where \p Block starts, in the lines of its own function.
DebugLoc locationOf(const BasicBlock &Block) {
  DISubprogram *Scope = Block.getParent()->getSubprogram();
  if (!Scope)
    return {};
  for (const Instruction &I : Block)
    if (const DILocation *At = I.getDebugLoc(); At && At->getLine())
      return outermost(At);
  return DILocation::get(Scope->getContext(), 0, 0, Scope);
}

/// Leaves \p Block its phis. What followed them can no longer be reached.
void cutAfterPhis(BasicBlock &Block) {
  Block.splitBasicBlock(Block.getFirstNonPHIIt());
  Block.getTerminator()->eraseFromParent();
}

bool startsLife(const Value &V) {
  const auto *Mark = dyn_cast<IntrinsicInst>(&V);
  return Mark && Mark->getIntrinsicID() == Intrinsic::lifetime_start;
}

void eraseLifetimes(Value &Slot) {
  for (User *U : make_early_inc_range(Slot.users()))
    if (auto *I = cast<Instruction>(U); I->isLifetimeStartOrEnd())
      I->eraseFromParent();
}

void describeRest(Function &Rest, const Function &F, const Region &R) {
  LLVMContext &Context = F.getContext();
  // These speak of the function's parameters or result, or of how to inline it.
  AttributeMask Stale;
  for (Attribute::AttrKind Kind :
       {Attribute::AllocKind, Attribute::AllocSize, Attribute::AlwaysInline,
        Attribute::InlineHint, Attribute::Memory, Attribute::Speculatable})
    Stale.addAttribute(Kind);
  Stale.addAttribute("alloc-family").addAttribute("alloc-variant-zeroed");
  Stale.addAttribute("modular-format");
  Rest.setAttributes(AttributeList::get(
      Context, F.getAttributes().getFnAttrs().removeAttributes(Context, Stale),
      {}, {}));
  // A call can become a jump only if both sides extend the result alike.
  for (Attribute::AttrKind Kind : {Attribute::ZExt, Attribute::SExt})
    if (R.Returns && R.Joins.empty() && F.hasRetAttribute(Kind))
      Rest.addRetAttr(Kind);
  Rest.addFnAttr(RestMark);
  // What a function does to its own objects is no effect, but for a rest it is.
  if (none_of(F.args(), [](const Argument &A) { return A.hasByValAttr(); }) &&
      all_of(F.getEntryBlock(), [&](const Instruction &I) {
        return !isa<AllocaInst>(I) || is_contained(R.Slots, &I);
      }))
    Rest.setMemoryEffects(MemoryEffects(F.getMemoryEffects().getModRef()));
  if (R.exits() == 0)
    Rest.setDoesNotReturn();

  Rest.setLinkage(GlobalValue::InternalLinkage);
  Rest.setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  DISubprogram *Source = Rest.getSubprogram();
  Rest.clearMetadata();
  Rest.setSubprogram(Source);
  if (std::optional<Function::ProfileCount> Calls = F.getEntryCount())
    Rest.setEntryCount(
        uint64_t(std::min(double(Calls->getCount()) * R.Share + 0.5, 0x1p63)));
}

Function *makeRest(Function &F, const Region &R, ArrayRef<CallBase **> Calls) {
  const Result Returned(R);
  SmallVector<Type *, 8> Types(
      map_range(R.Inputs, [](const Value *V) { return V->getType(); }));
  Function *Rest = Function::Create(
      FunctionType::get(Returned.Whole, Types, /*isVarArg=*/false),
      GlobalValue::ExternalLinkage, F.getAddressSpace(), F.getName() + ".rest");
  F.getParent()->getFunctionList().insertAfter(F.getIterator(), Rest);

  ValueToValueMapTy Copies;
  for (Argument &Parameter : F.args())
    Copies[&Parameter] = PoisonValue::get(Parameter.getType());
  for (auto [Input, Parameter] : zip(R.Inputs, Rest->args()))
    if (isa<Argument>(Input))
      Copies[Input] = &Parameter;
  SmallVector<ReturnInst *, 4> Returns;
  CloneFunctionInto(Rest, &F, Copies, CloneFunctionChangeType::LocalChangesOnly,
                    Returns);
  describeRest(*Rest, F, R);
  auto CopyOf = [&]<typename T>(T *V) { return cast<T>(Copies[V]); };
  for (CallBase **Call : Calls)
    if (is_contained(R.Blocks, (*Call)->getParent()))
      *Call = CopyOf(*Call);

  // Only the function that holds an object may say when it lives, and it has to
  // say all of it.
  auto StartsInHead = [&](const User *U) {
    return startsLife(*U) &&
           !is_contained(R.Blocks, cast<Instruction>(U)->getParent());
  };
  for (Instruction &I : F.getEntryBlock())
    if (isa<AllocaInst>(I) &&
        (!is_contained(R.Slots, &I) || any_of(I.users(), StartsInHead)))
      eraseLifetimes(*CopyOf(&I));

  // Before the inputs are replaced: in a loop, one phi can be both.
  SmallVector<PHINode *, 2> Outputs(map_range(R.Outputs, CopyOf));
  IRBuilder<> B(BasicBlock::Create(F.getContext(), "", Rest, &Rest->front()));
  for (AllocaInst *Slot : R.Slots)
    CopyOf(Slot)->moveBefore(Rest->front(), Rest->front().end());
  B.CreateBr(CopyOf(R.entry()));
  for (auto [Input, Parameter] : zip(R.Inputs, Rest->args())) {
    auto *I = dyn_cast<Instruction>(Input);
    if (I && I->getParent() == R.entry())
      cast<PHINode>(CopyOf(I))->addIncoming(&Parameter, &Rest->front());
    else if (I)
      CopyOf(I)->replaceAllUsesWith(&Parameter);
  }

  for (ReturnInst *Return : Returns) {
    B.SetInsertPoint(Return);
    Value *V = R.Returns ? Return->getReturnValue() : nullptr;
    Returned.give(
        B, R.Joins.size(),
        ArrayRef({std::pair(Returned.returned(), V)}).take_front(!!V));
    Return->eraseFromParent();
  }
  for (auto [Exit, Join] : enumerate(R.Joins)) {
    BasicBlock *Block = CopyOf(Join);
    SmallVector<std::pair<unsigned, Value *>, 2> Values;
    for (auto [Index, Phi] : enumerate(Outputs))
      if (Phi->getParent() == Block)
        Values.emplace_back(Returned.output(Index), Phi);
    B.SetCurrentDebugLocation(locationOf(*Block));
    cutAfterPhis(*Block);
    B.SetInsertPoint(Block);
    Returned.give(B, Exit, Values);
  }

  EliminateUnreachableBlocks(*Rest);
  return Rest;
}

CallInst *callInto(IRBuilder<> &B, Function &Callee, ArrayRef<Value *> Args) {
  CallInst *Call = B.CreateCall(&Callee, Args);
  Call->setCallingConv(Callee.getCallingConv());
  Call->setAttributes(
      Callee.getAttributes().removeFnAttributes(B.getContext()));
  if (Callee.hasFnAttribute(Attribute::StrictFP))
    Call->addFnAttr(Attribute::StrictFP);
  return Call;
}

void returnWith(IRBuilder<> &B, function_ref<Value *()> Result) {
  B.CreateRet(B.getCurrentFunctionReturnType()->isVoidTy() ? nullptr
                                                           : Result());
}

/// The markers of objects that move are of no use here any more. If a region
/// starts the life of an object that stays, the others would end it too soon.
void settleLifetimes(const Region &R) {
  SmallPtrSet<Value *, 8> Slots(R.Slots.begin(), R.Slots.end());
  for (BasicBlock *Block : concat<BasicBlock *const>(R.Blocks, R.Copied))
    for (Instruction &I : *Block)
      if (startsLife(I) && isa<AllocaInst>(I.getOperand(0)))
        Slots.insert(I.getOperand(0));
  for (Value *Slot : Slots)
    eraseLifetimes(*Slot);
}

void replaceByCall(const Region &R, Function &Rest) {
  const Result Returned(R);
  BasicBlock *Entry = R.entry();
  // A phi that is no output gets the same value from all of the region.
  SmallVector<std::pair<PHINode *, Value *>, 4> Arrivals;
  for (BasicBlock *Join : R.Joins) {
    auto From = find_if(predecessors(Join), [&](BasicBlock *Block) {
      return is_contained(R.Blocks, Block);
    });
    for (PHINode &Phi : Join->phis())
      Arrivals.emplace_back(&Phi, Phi.getIncomingValueForBlock(*From));
  }

  IRBuilder<> B(Entry->getContext());
  B.SetCurrentDebugLocation(locationOf(*Entry));
  cutAfterPhis(*Entry);
  B.SetInsertPoint(Entry);
  CallInst *Call = callInto(B, Rest, R.Inputs);
  for (auto [Phi, V] : Arrivals) {
    size_t Index = find(R.Outputs, Phi) - R.Outputs.begin();
    Phi->addIncoming(Index < R.Outputs.size()
                         ? Returned.take(B, Call, Returned.output(Index))
                         : V,
                     Entry);
  }

  if (Returned.HasExit) {
    BasicBlock *Last =
        R.Returns ? BasicBlock::Create(B.getContext(), "", Entry->getParent())
                  : R.Joins.back();
    SwitchInst *Choice = B.CreateSwitch(Returned.take(B, Call, 0), Last);
    for (unsigned Exit = 0; Exit + 1 < R.exits(); ++Exit)
      Choice->addCase(B.getInt32(Exit), R.Joins[Exit]);
    if (!R.Returns)
      return;
    B.SetInsertPoint(Last);
  }
  if (R.Returns)
    returnWith(B, [&] { return Returned.take(B, Call, Returned.returned()); });
  else if (R.Joins.empty())
    B.CreateUnreachable();
  else
    B.CreateBr(R.Joins.front());
}

void eraseUnusedSlots(Function &F) {
  for (Instruction &I : make_early_inc_range(F.getEntryBlock()))
    if (isa<AllocaInst>(I) && I.use_empty())
      I.eraseFromParent();
}

} // namespace

SmallVector<Function *, 1> outline(Function &F, const Split &How,
                                   ArrayRef<CallBase **> Calls) {
  // All copies are made first, while the regions still describe the function.
  SmallVector<Function *, 1> Rests;
  for (const Region &R : How.Regions) {
    Rests.push_back(makeRest(F, R, Calls));
    if (F.isWeakForLinker() || F.hasAvailableExternallyLinkage())
      shareWithOtherFiles(*Rests.back(), F.getName());
  }
  for_each(How.Regions, settleLifetimes);
  for (auto [R, Rest] : zip(How.Regions, Rests))
    replaceByCall(R, *Rest);
  EliminateUnreachableBlocks(F);
  eraseUnusedSlots(F);
  return Rests;
}

Function *copyHead(Function &F, const Split &How) {
  ValueToValueMapTy Copies;
  Function *Head = CloneFunction(&F, Copies);
  Head->setLinkage(GlobalValue::InternalLinkage);

  IRBuilder<> B(BasicBlock::Create(F.getContext(), "", Head));
  BasicBlock *Again = B.GetInsertBlock();
  B.SetCurrentDebugLocation(
      locationOf(*cast<BasicBlock>(Copies[How.Regions.front().entry()])));
  CallInst *Call =
      callInto(B, F, to_vector_of<Value *>(make_pointer_range(Head->args())));
  Call->addFnAttr(Attribute::get(F.getContext(), RestMark));
  returnWith(B, [&] { return Call; });

  for (const Region &R : How.Regions) {
    auto *Entry = cast<BasicBlock>(Copies[R.entry()]);
    cutAfterPhis(*Entry);
    B.SetInsertPoint(Entry);
    B.CreateBr(Again);
  }
  EliminateUnreachableBlocks(*Head);
  eraseUnusedSlots(*Head);
  return Head;
}

} // namespace inlay
