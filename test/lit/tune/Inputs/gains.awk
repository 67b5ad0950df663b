{ gsub(",", "") }
/^stock clang/ { stock = $3 + 0 }
/^Inlay/ { inlay = $2 + 0 }
/^with the plan/ { plan = $4 + 0 }
END { exit !(plan > 0 && plan < stock && plan < inlay) }
