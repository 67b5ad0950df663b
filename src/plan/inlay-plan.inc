/* `inlay cc -E` includes this, so that the output names the plan and holds its
   hash in two line numbers. That is how ccache learns of a changed plan. */
#line INLAY_PLAN_0
#line INLAY_PLAN_1
#undef INLAY_PLAN_0
#undef INLAY_PLAN_1
