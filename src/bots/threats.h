/* threats.h: the harm that a bot can expect from what it sees, were it to take one course or another. */
#pragma once
#include "bots/watch.h"

enum { COURSE_POINTS = 5 };

/* Where it would be, at even steps over the next moment. The first point is where it is. */
typedef struct {
    vec2s points[COURSE_POINTS];
} Course;

#define COURSE_STEP_SECONDS 0.18f

typedef enum {
    THREAT_MISSILE, /* a shot or a charge, which keeps to its line */
    THREAT_CHASER,  /* it follows, and hurts what it reaches */
    THREAT_GUNNER,  /* it hits whatever it can see */
} ThreatKind;

typedef struct {
    ThreatKind kind;
    vec3s position;
    vec2s velocity; /* of a missile */
    float delay;    /* until it sets off or fires, in seconds */
    float speed;    /* of a chaser */
    float reach, damage;
} Threat;

typedef struct {
    Threat items[2 * WATCH_LIMIT];
    int count, gunners;
} Threats;

void threats_list(Threats *threats, const Memory *memory, const Self *self);
float threats_harm(const Threats *threats, const Self *self, const Course *course);
