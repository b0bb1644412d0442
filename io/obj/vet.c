#include <stdlib.h>
#include <string.h>

#include "../input_limits.h"
#include "../words.h"
#include "obj.h"

#define BLANKS " \t\v\f"

// The statements that say nothing of where the surfaces are.
#define IDLE_KEYWORDS                                                                          \
    "vt,vn,vp,vc,s,l,p,mtllib,usemtl,maplib,usemap,mg,lod,bevel,c_interp,d_interp,shadow_obj," \
    "trace_obj,ctech,stech,cstype,deg,bmat,step,curv,curv2,parm,trim,hole,scrv,sp,end,con"
#define KEYWORDS "v,f,g,o,surf," IDLE_KEYWORDS

typedef struct vetter {
    wnio_scan scan; // Only its line is used.
    char *at;       // In the statement, which ends with a zero byte.
    size_t vertices, triangles;
    size_t highest, highest_line; // A face may come before its vertices.
    bool warned_of_keyword, warned_of_surface, warned_of_edge;
} vetter;

static bool is_among(wnio_span word, const char *keywords)
{
    char text[16] = "";
    if (word.length >= sizeof text || memchr(word.start, ',', word.length))
        return false;
    memcpy(text, word.start, word.length);
    return wnio_list_has_name(keywords, text);
}

static wnio_span word_at(const char *text)
{
    text += strspn(text, BLANKS);
    return (wnio_span){text, strcspn(text, BLANKS "\n")};
}

bool wnio_starts_obj(wnio_span first_word)
{
    const char *at = first_word.start;
    while (*at == '#') {
        at += strcspn(at, "\n");
        at += strspn(at, BLANKS "\n");
    }
    return !*at || is_among(word_at(at), KEYWORDS);
}

static wnio_span next_word(vetter *self)
{
    wnio_span word = word_at(self->at);
    self->at += word.start + word.length - self->at;
    return word;
}

static bool warn_once(vetter *self, bool *warned, const char *cause, wnio_span keyword)
{
    bool first = !*warned;
    *warned = true;
    return !first || wnio_scan_warn(&self->scan, "this \"%.*s\" and any like it are ignored: %s",
                                    WNIO_QUOTE(keyword), cause);
}

// A weight or a colour may follow.
static bool vet_vertex(vetter *self)
{
    static const char *const names[] = {"the vertex's x", "the vertex's y", "the vertex's z"};
    for (int i = 0; i < 3; i++) {
        wnio_span word = next_word(self);
        float value = 0;
        if (!word.length)
            return wnio_scan_fail(&self->scan, "%s is missing", names[i]);
        if (!wnio_scan_coordinate(&self->scan, word, names[i], &value))
            return false;
    }
    return ++self->vertices <= 3 * (size_t)WNIO_MAX_TRIANGLES ||
           wnio_scan_fail(&self->scan, "the level is over the limit of %d vertices",
                          3 * WNIO_MAX_TRIANGLES);
}

// Leaves the corner's first number alone in the text.
static bool vet_corner(vetter *self, wnio_span corner)
{
    char *end = NULL;
    long index = strtol(corner.start, &end, 10);
    if (index == 0 || (end != self->at && *end != '/'))
        return wnio_scan_fail(&self->scan,
                              "a corner must start with a vertex's number, from 1, not \"%.*s\"",
                              WNIO_QUOTE(corner));
    if (index < -(long)self->vertices)
        return wnio_scan_fail(&self->scan, "the corner %.*s counts back past the first vertex",
                              WNIO_QUOTE(corner));
    if (index > (long)self->highest) {
        self->highest = (size_t)index;
        self->highest_line = self->scan.line;
    }
    memset(end, ' ', (size_t)(self->at - end));
    return true;
}

static bool vet_face(vetter *self, wnio_span keyword, bool *kept)
{
    size_t count = 0;
    for (wnio_span corner; (corner = next_word(self)).length; count++) {
        if (!vet_corner(self, corner))
            return false;
    }
    *kept = count >= 3;
    if (!*kept)
        return warn_once(self, &self->warned_of_edge, "it has fewer than 3 corners", keyword);
    self->triangles += count - 2;
    return self->triangles <= WNIO_MAX_TRIANGLES ||
           wnio_scan_fail(&self->scan, "the level is over the limit of %d triangles",
                          WNIO_MAX_TRIANGLES);
}

static bool vet_statement(vetter *self, bool *kept)
{
    wnio_span keyword = next_word(self);
    *kept = keyword.length == 1 && strchr("vVfFgGoO", *keyword.start);
    if (*kept) {
        self->at[-1] |= 'a' - 'A';
        return *keyword.start == 'f' ? vet_face(self, keyword, kept)
                                     : *keyword.start != 'v' || vet_vertex(self);
    }
    if (!keyword.length || is_among(keyword, IDLE_KEYWORDS))
        return true;
    if (wnio_span_is(keyword, "surf"))
        return warn_once(self, &self->warned_of_surface, "export curved surfaces as polygons",
                         keyword);
    return warn_once(self, &self->warned_of_keyword, "OBJ has no such statement", keyword);
}

// Turns a line's comment and all its blanks into spaces, and returns its end.
static char *clean_line(char *start)
{
    bool in_comment = false;
    char *at = start;
    for (; *at && *at != '\n'; at++) {
        in_comment |= *at == '#' && (at == start || at[-1] == ' ');
        if (in_comment || (unsigned char)*at < ' ')
            *at = ' ';
    }
    return at;
}

// A name from Windows may end with a backslash too, and a statement then follows it.
static bool take_continuation(const char *start, char *end)
{
    char *last = end;
    while (last > start && last[-1] == ' ')
        last--;
    if (last == start || last[-1] != '\\')
        return false;
    last[-1] = ' ';
    return *end && !is_among(word_at(end + 1), KEYWORDS);
}

// Puts a statement on one line, and returns its end.
static char *gather(char *start, size_t *lines)
{
    char *end = clean_line(start);
    for (++*lines; take_continuation(start, end); ++*lines) {
        *end = ' ';
        start = end + 1;
        end = clean_line(start);
    }
    return end;
}

bool wnio_obj_vet(const wnio_source *source, wnio_list *text)
{
    vetter self = {.scan = wnio_scan_start(&source->file, source->report)};
    size_t lines = 0;
    for (char *start = source->file.bytes; *start;) {
        self.scan.line = lines + 1;
        char *end = gather(start, &lines);
        char *next = *end ? end + 1 : end;
        bool kept = false;
        *end = '\0';
        self.at = start;
        if (!vet_statement(&self, &kept))
            return false;
        // Without a space after it, the library would not know a bare `g`.
        if (kept && !(wnio_list_append(text, start) && wnio_list_append(text, " \n")))
            return wnio_fail_memory(source->report, source->file.path);
        start = next;
    }
    self.scan.line = self.highest_line;
    return self.highest <= self.vertices ||
           wnio_scan_fail(&self.scan, "the face uses vertex %zu, but the file has only %zu",
                          self.highest, self.vertices);
}
