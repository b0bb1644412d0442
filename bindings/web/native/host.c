// What the module takes from JavaScript: see src/load.ts. JavaScript can already format numbers
// and find remainders, so the C library's code for those is not downloaded.
#include <stdarg.h>
#include <stddef.h>
#include <wend/draw.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))

typedef void draw_fn(void *context, const wend_draw_item *item);

FROM_HOST("draw") draw_fn host_draw;
FROM_HOST("format") int host_format(char *out, size_t room, const char *format, va_list values);
FROM_HOST("remainder") double host_remainder(double value, double divisor);

// JavaScript cannot make a C function pointer.
WEND_API draw_fn *host_draw_address(void)
{
    return host_draw;
}

int vsnprintf(char *out, size_t room, const char *format, va_list values)
{
    return host_format(out, room, format, values);
}

int snprintf(char *out, size_t room, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = host_format(out, room, format, values);
    va_end(values);
    return length;
}

double fmod(double value, double divisor)
{
    return host_remainder(value, divisor);
}
