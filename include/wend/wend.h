/// wend: click-to-move for 2D and 3D games. This header includes all of libwend.
///
/// The conventions that every function follows are at the top of types.h.
#ifndef WEND_WEND_H
#define WEND_WEND_H

#include "agent.h"
#include "area.h"
#include "bulk.h"
#include "cast.h"
#include "crowd.h"
#include "draw.h"
#include "drive.h"
#include "edit.h"
#include "group.h"
#include "index.h"
#include "link.h"
#include "orders.h"
#include "path.h"
#include "pick.h"
#include "query.h"
#include "save.h"
#include "shape.h"
#include "step.h"
#include "triangles.h"
#include "types.h"
#include "world.h"

#endif
