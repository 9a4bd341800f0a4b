// Stands in for the part of Microsoft's C runtime that MinGW's import libraries lack. It is enough
// for a program that neither panics nor needs much stack.
int _fltused, _tls_index;
void *type_info_vftable __asm__("??_7type_info@@6B@");

void __CxxFrameHandler3(void) { __builtin_trap(); }

// It must keep every register.
__asm__(".globl __chkstk\n__chkstk: ret");

int _DllMainCRTStartup(void) { return 1; }
