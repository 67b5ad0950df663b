"""Holds Inlay's `classic` policy against LLVM's own inliner: its answers and its speed."""
