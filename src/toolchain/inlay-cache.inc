/* A build cache in front of `inlay cc` sees neither the environment nor the
   plan. So `inlay cc -E` includes this, which puts a hash of both into two line
   numbers. Naming __TIME__ here keeps ccache from skipping the preprocessor. */
#line INLAY_HASH_0
#line INLAY_HASH_1
#undef INLAY_HASH_0
#undef INLAY_HASH_1
