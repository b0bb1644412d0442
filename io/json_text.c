// Jansson's own writer gives 0.1 seventeen digits, and has a line for every number or for none.
#include "json_text.h"

#include <stdio.h>

#include "numeral.h"

// An object or a list that has been opened and not yet closed.
typedef struct frame {
    json_t *json;
    void *member; // An object's next one.
    size_t written;
    bool spread; // Each item has its own line.
} frame;

typedef struct writer {
    wnio_list *text;
    wnio_list frames;
    bool failed;
} writer;

static void put(writer *w, const char *text)
{
    w->failed = w->failed || !wnio_list_append(w->text, text);
}

static void put_string(writer *w, const char *text)
{
    put(w, "\"");
    for (; *text; text++) {
        char spelling[8] = {*text};
        if (*text == '"' || *text == '\\')
            (void)snprintf(spelling, sizeof spelling, "\\%c", *text);
        else if (*text == '\n' || *text == '\t')
            (void)snprintf(spelling, sizeof spelling, "\\%c", *text == '\n' ? 'n' : 't');
        else if ((unsigned char)*text < ' ')
            (void)snprintf(spelling, sizeof spelling, "\\u%04x", (unsigned)*text);
        put(w, spelling);
    }
    put(w, "\"");
}

static void put_integer(writer *w, json_int_t value)
{
    char digits[32];
    (void)snprintf(digits, sizeof digits, "%" JSON_INTEGER_FORMAT, value);
    put(w, digits);
}

static void start_line(writer *w)
{
    put(w, "\n");
    for (size_t i = 0; i < w->frames.count; i++)
        put(w, "  ");
}

// The root is spread, and so are its lists of objects.
static void open_frame(writer *w, json_t *json)
{
    size_t depth = w->frames.count;
    bool spread = depth == 0 || (depth == 1 && json_is_object(json_array_get(json, 0)));
    put(w, json_is_object(json) ? "{" : "[");
    frame *top = wnio_list_push(&w->frames, sizeof *top);
    if (top)
        *top = (frame){json, json_object_iter(json), 0, spread};
    w->failed |= !top;
}

static void close_frame(writer *w, const frame *top)
{
    w->frames.count--;
    if (top->spread)
        start_line(w);
    put(w, json_is_object(top->json) ? "}" : "]");
}

static void start_value(writer *w, json_t *json)
{
    if (json_is_object(json) || json_is_array(json))
        open_frame(w, json);
    else if (json_is_string(json))
        put_string(w, json_string_value(json));
    else if (json_is_integer(json))
        put_integer(w, json_integer_value(json));
    else if (json_is_real(json))
        put(w, wnio_spell_number(json_real_value(json)).text);
    else if (json_is_boolean(json))
        put(w, json_is_true(json) ? "true" : "false");
    else
        put(w, "null");
}

static void start_item(writer *w, frame *top, json_t *item)
{
    // A point's numbers stand close, so that a list of points reads as one.
    bool close = !top->member && json_is_number(item);
    if (top->written++)
        put(w, top->spread || close ? "," : ", ");
    if (top->spread)
        start_line(w);
    if (top->member) {
        put_string(w, json_object_iter_key(top->member));
        put(w, ": ");
        top->member = json_object_iter_next(top->json, top->member);
    }
    start_value(w, item);
}

bool wnio_write_json(json_t *root, wnio_list *text)
{
    writer w = {.text = text};
    start_value(&w, root);
    while (w.frames.count && !w.failed) {
        frame *top = (frame *)w.frames.items + w.frames.count - 1;
        json_t *item = top->member ? json_object_iter_value(top->member)
                                   : json_array_get(top->json, top->written);
        if (item)
            start_item(&w, top, item);
        else
            close_frame(&w, top);
    }
    put(&w, "\n");
    wnio_list_free(&w.frames);
    return !w.failed;
}
