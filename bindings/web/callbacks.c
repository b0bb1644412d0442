// JavaScript cannot make a C function pointer, so this hands out one to a function that it imports.
#include <wend/draw.h>

typedef void draw_fn(void *context, const wend_draw_item *item);

__attribute__((import_module("host"), import_name("draw"))) draw_fn host_draw;

WEND_API draw_fn *host_draw_address(void)
{
    return host_draw;
}
