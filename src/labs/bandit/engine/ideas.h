// Formulas for a bandit agent to start from, and challenges to try them on.
#pragma once

#include <array>

#include "core/language.h"
#include "experiment/lab.h"

namespace lslab {

inline constexpr auto kBanditIdeas = std::to_array<Idea>({
    {"ls", "LS", N_("Eq. 1. Its two h terms draw a little-tried arm towards 0.5."), ""},
    {"hope", N_("LS that only hopes"),
     N_("Without the term that pulls down, a little-tried arm always looks better than it has "
        "paid."),
     "value=(w + h(l_H, l_L)) / (n + h(l_H, l_L))"},
    {"doubt", N_("LS that only doubts"),
     N_("Without the term that pulls up, a little-tried arm always looks worse than it has paid."),
     "value=w / (n + h(w_H, w_L))"},
    {"min", N_("LS with min for h"),
     N_("h is close to the smaller of its two values. Does the difference matter?"),
     "value=(w + min(l_H, l_L)) / (n + min(l_H, l_L) + min(w_H, w_L))"},
    {"dial", N_("LS with a dial"), N_("k sets the strength of the bias: 0 is greedy, and 1 is LS."),
     "value=(w + k*h(l_H, l_L)) / (n + k*h(l_H, l_L) + k*h(w_H, w_L))&param.k=0.5"},
    {"reference", N_("A reference to move"),
     N_("LSRL: it searches while no arm pays R, and settles on one that does."),
     "value=(w + 2*R*h(n_H, n_L) - h(w_H, w_L)) / (n + h(n_H, n_L))"},
    {"rising", N_("A reference that rises with time"),
     N_("It is easily pleased at first, and asks for R in the end."),
     "value=w - n*R*t/(t + 100*k)&param.k=1"},
    {"optimist", N_("Optimistic starts"),
     N_("Every arm starts out looking perfect, and is tried until it disappoints."),
     "value=v&update=v + alpha*(reward - v)&start=1&param.alpha=0.1"},
    {"rescorla-wagner", N_("Rescorla-Wagner"),
     N_("The classic model of animal learning: each surprise moves the value a little."),
     "value=v&update=v + alpha*(reward - v)&choose=softmax&param.alpha=0.1"},
    {"win-stay", N_("Win-stay, lose-shift"), N_("It remembers only the last pull."),
     "value=if(last, v, 0.5)&update=reward"},
    {"bonus", N_("A bonus for the untried"), N_("UCB1, with the size of its bonus as a slider."),
     "value=w/n + c*sqrt(ln(t)/n)&param.c=1.4"},
    {"guess", N_("A noisy guess"),
     N_("Like Thompson sampling: the less an arm is known, the wilder the guess."),
     "value=(w + 1)/(n + 2) + c*(random - 0.5)/sqrt(n)&param.c=1"},
});

inline constexpr auto kBanditChallenges = std::to_array<Idea>({
    {"fool", N_("Fool LS"),
     N_("Find odds for the two arms that fool LS. Drag the odds and press Keep, or click the map."),
     "a1=ls&a2=thompson&answer=arms&beat=60"},
    {"barren", N_("A barren world"),
     N_("No arm pays as often as LS expects, so it never settles. Change the formula, and beat "
        "LS."),
     "preset=barren&a1=ls&a2=thompson&a3=formula&edit=a3&beat=35"},
    {"fertile", N_("A fertile world"),
     N_("Both arms seem good enough to LS, so it often keeps the worse. Make an agent that finds "
        "the better."),
     "preset=fertile&a1=ls&a2=thompson&a3=formula&edit=a3&beat=10"},
    {"changing", N_("A changing world"),
     N_("The arms swap every 200 pulls, and counts go stale. Make an agent that keeps up."),
     "arms=0.3,0.7&change_every=200&a1=ls&a2=thompson&a3=formula&edit=a3&beat=60"},
    {"thompson", N_("Beat Thompson sampling"),
     N_("Each run has new odds, so no reference fits them all. Beat Thompson sampling."),
     "arms=random:2&runs=4000&a1=ls&a2=thompson&a3=formula&edit=a3&beat=5.7"},
});

}  // namespace lslab
