/* The memory of Arm's MPS2 board with the Cortex-M3 of application note 385. */

MEMORY {
  flash (rx) : ORIGIN = 0x00000000, LENGTH = 4M
  ram (rw)   : ORIGIN = 0x20000000, LENGTH = 4M
  /* Apart, so that the addresses of blocks are the same for every contender. */
  heap (rw)  : ORIGIN = 0x21000000, LENGTH = 16M
}

ENTRY(reset)

SECTIONS {
  .vectors : {
    LONG(ORIGIN(ram) + LENGTH(ram)) /* The top of the stack. */
    KEEP(*(.vectors))
  } >flash
  .text : { *(.text .text.*) } >flash
  .rodata : { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.*) } >flash
  .got : { *(.got .got.*) } >flash
  .init_array : {
    ConstructorsStart = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
    ConstructorsEnd = .;
  } >flash
  .ARM.extab : { *(.ARM.extab .ARM.extab.* .gcc_except_table*) } >flash
  .ARM.exidx : {
    __exidx_start = .;
    *(.ARM.exidx .ARM.exidx.*)
    __exidx_end = .;
  } >flash

  .data : ALIGN(8) { *(.data .data.*) } >ram AT>flash
  /* picolibc keeps errno and a few others per thread. The one thread uses them in place. */
  .tdata : ALIGN(8) { *(.tdata .tdata.*) } >ram AT>flash
  DataEnd = .;
  .tbss : ALIGN(8) { *(.tbss .tbss.*) } >ram
  .bss (NOLOAD) : ALIGN(8) {
    . += SIZEOF(.tbss); /* The linker gives .tbss no addresses of its own. */
    *(.bss .bss.* COMMON)
    . = ALIGN(8);
  } >ram
  BssEnd = .;

  /DISCARD/ : { *(.fini_array .fini_array.*) }
}

DataImage = LOADADDR(.data);
DataStart = ADDR(.data);
ThreadData = SIZEOF(.tdata) ? ADDR(.tdata) : ADDR(.tbss);

/* What picolibc expects of a script. */
__arm32_tls_tcb_offset = 8;
__heap_start = ORIGIN(heap);
__heap_end = ORIGIN(heap) + LENGTH(heap);
