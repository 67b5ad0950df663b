/* A build cache in front of `inlay cc` sees neither the environment nor the
   plan. So `inlay cc -E` includes this, which puts a hash of both into two line
   numbers. ccache never skips the preprocessor if it meets a file that does not
   exist, or in its depend mode the word __TIME__. */
#line INLAY_HASH_0 "/dev/null/options of Inlay"
#line INLAY_HASH_1
#undef INLAY_HASH_0
#undef INLAY_HASH_1
