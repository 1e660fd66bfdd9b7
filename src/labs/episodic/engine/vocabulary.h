// The formulas of the typed agent, their names, and some to start from.
#pragma once

#include <array>

#include "experiment/lab.h"
#include "formula/typed_settings.h"
#include "labs/episodic/engine/reference.h"

namespace lslab {

// Their places in `kActionNames`.
struct ActionName {
  enum Place : std::uint8_t {
    kQ,
    kTau,
    kLast,
    kRandom,
    kQOfMost,
    kTauOfMost,
    kQOfLeast,
    kTauOfLeast,
    kHighestQ,
    kStep,
    kReference,
    kEpisode,
    kRate
  };
};

inline constexpr auto kActionNames = std::to_array<FormulaName>(
    {{"Q", N_("The reward expected from here on, with this action"), true},
     {"tau", N_("The steps expected from here on, with this action"), true},
     {"last", N_("1 for the action just taken, or else 0"), true},
     {"random", N_("A new draw from 0 to 1 for each action"), true},
     {"Q_H", N_("Q of the action with the greatest τ")},
     {"tau_H", N_("The greatest τ")},
     {"Q_L", N_("Q of the action with the least τ")},
     {"tau_L", N_("The least τ")},
     {"Q_max", N_("The highest Q")},
     {"step", N_("The number of this step in its episode")},
     {"R", N_("The reference: the reward per step that is good enough")},
     {"episode", N_("The number of the episode")},
     {"rate", N_("The reward per step of the episode just ended")},
     {"steps", N_("Its length")},
     {"reached", N_("1 if it reached the goal, or else 0")},
     {"best", N_("The best rate so far")}});

inline constexpr Vocabulary kActionVocabulary{std::span(kActionNames).first(ActionName::kRate)};
inline constexpr Vocabulary kAimVocabulary{std::span(kActionNames).subspan(ActionName::kReference)};

inline constexpr Setting kActionValue = formula_setting(
    "value", N_("Value of an action"),
    "(Q + 2*R*h(tau_H, tau_L) - h(Q_H, Q_L)) / (tau + h(tau_H, tau_L))", kActionVocabulary,
    N_("The score of one action. Where it is not a finite number, it counts as R."));
inline constexpr Setting kAim = formula_setting(
    "aim", N_("Next R, after an episode"), "", kAimVocabulary,
    N_("The next R, worked out after each episode; reference then gives only the first. Without "
       "it, reference decides."));

// A drag fixes R, which a typed aim would not leave so.
inline bool has_movable_reference(const Values& values) {
  return values.uses(kReference) && (!values.has(kAim) || values.text(kAim).empty());
}

inline constexpr auto kEpisodicIdeas = std::to_array<Idea>({
    {"lsrl", "LSRL", N_("Eq. 17: each action's reward per step, drawn towards R where τ is small."),
     ""},
    {"greedy", N_("Greedy"), N_("The highest Q, with no reference at all."), "value=Q"},
    {"surplus", N_("Ahead of the aim"),
     N_("How much more the action should earn than R asks of its steps."), "value=Q - R*tau"},
    {"min", N_("LSRL with min for h"),
     N_("h is close to the smaller of its two values. Does the difference matter?"),
     "value=(Q + 2*R*min(tau_H, tau_L) - max(Q_H, Q_L)) / (tau + min(tau_H, tau_L))"},
    {"habit", N_("A habit"), N_("Greedy, with a liking for the action just taken."),
     "value=Q + k*last&param.k=0.5"},
    {"record", N_("The paper's aim"), N_("R is the rate of the best episode so far."),
     "aim=max(R, rate)"},
    {"recent", N_("An aim that follows"),
     N_("R moves a part of the way to each episode's rate, also downwards."),
     "aim=R + k*(rate - R)&param.k=0.2"},
});

}  // namespace lslab
