// Sarsa(lambda) with a softmax (Boltzmann) policy.
#include "core/language.h"
#include "labs/episodic/engine/exploration.h"
#include "labs/episodic/engine/sarsa_agent.h"

namespace lslab {
namespace {

class Softmax final : public SarsaAgent<1> {
 public:
  Softmax(const Values& values, const Task& task)
      : SarsaAgent(values, task),
        inverse_temperature_(static_cast<float>(1 / values.number(kTemperature))) {}

  Ints act(const Percept& percept) override {
    const auto& [q] = sarsa().estimate(percept.observation);
    return choose_and_learn(softmax(q, inverse_temperature_), percept, {percept.reward});
  }

 private:
  float inverse_temperature_;
};

AgentKind softmax_agent() {
  return Softmax::kind<Softmax>(
      {.name = "softmax",
       .title = N_("Softmax"),
       .help = N_("Takes each action with a chance in proportion to exp(Q/T) (eq. 21)."),
       .look = kOrange,
       .settings = {&kTemperature},
       .as_formula = [](const Values&) -> std::string { return "value=Q&choose=softmax"; }});
}

const Registration kSoftmaxAgent(softmax_agent);

}  // namespace
}  // namespace lslab
