/* faces.h: the polygons of the walls, floors and ceilings in sight, as the sectors stand now. They are made
 * anew for each frame, so nothing needs updating when a sector moves. */
#pragma once
#include "render/gallery.h"
#include "render/outline.h"
#include "render/scene.h"
#include "render/sight.h"

/* Walls that are open to the sky go on, as sky, to this height. */
#define SKY_HEIGHT 1024.0f

/* Convex, and anticlockwise from the side that shows. A rough one is any number of triangles, and has no
 * normal. */
typedef struct {
    const Covering *covering; /* NULL where the sky shows, and hides what is behind */
    int piece;                /* the key of the sighting that it comes from */
    int first, count;
    vec3s normal;
    float light;
    bool is_under_sky;
    bool has_holes; /* its texture's clear pixels are seen through */
    float opacity;
    bool is_of_voxels, is_decal, is_rough, is_worth_trimming;
    float shrinkage; /* how many times smaller than usual its picture is, less 1 */
    Imprint imprint; /* empty while it is not known */
    int beneath;     /* the face that a decal lies on; none may be dropped once there are decals */
} Face;

typedef struct {
    ARRAY(Face) list; /* nearest first */
    ARRAY(FaceCorner) corners;
    Int2 picture_size; /* that imprints are measured in */
    float sky_reach;   /* how far from the eye the walls of sky stand, at most */
    bool shows_sky;
    bool has_sky_below; /* in place of a floor, or because the eye is outside the level */
} Faces;

void faces_build(Faces *faces, const Sight *sight, const Scene *scene, Gallery *textures);
void faces_free(Faces *faces);

/* The corners to draw a face with, and their count. Those of one that is largely hidden are put in `room`. */
const FaceCorner *faces_trim(const Faces *faces, const Face *face, const View *view, Polygon *room,
                             int *count);

/* What translucent things sort by, furthest first. A face goes by its centre, which may be nearer or further
 * than the point beside it, so the point's is moved to the right side of each such face's. */
float faces_sorting_distance(const Faces *faces, const Face *face, vec3s eye);
float faces_sorting_distance_of_point(const Faces *faces, vec3s point, vec3s eye);
