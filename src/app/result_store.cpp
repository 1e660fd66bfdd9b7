#include "app/result_store.h"

namespace lslab {

namespace {

std::string key_of(const Experiment& experiment, int agent) {
  const AgentChoice& choice = experiment.agents[agent];
  std::string key = std::string(experiment.lab->name) + "&" + std::string(choice.kind->name);
  for (const Values* values : {&experiment.values, &choice.values}) {
    for (const Setting* parameter : values->parameters())
      key += "&" + std::string(parameter->label);
    for (const Setting* setting : values->settings()) {
      if (!setting->cosmetic) key += "&" + to_text((*values)[*setting]);
    }
  }
  return key;
}

}  // namespace

void ResultStore::keep(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const Tally& tally = batch.tallies()[agent];
    if (tally.runs() < experiment.values.whole(kRuns)) continue;
    std::string key = key_of(experiment, agent);
    if (by_key_.contains(key)) continue;
    by_use_.push_front({std::move(key), tally.bytes()});
    by_key_[by_use_.front().key] = by_use_.begin();
    bytes_ += by_use_.front().key.size() + by_use_.front().tally.size();
  }
  for (; bytes_ > budget_; by_use_.pop_back()) {
    bytes_ -= by_use_.back().key.size() + by_use_.back().tally.size();
    by_key_.erase(by_use_.back().key);
  }
}

Batch ResultStore::batch_for(const Experiment& experiment, int workers) {
  Batch batch(experiment, workers);
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const auto found = by_key_.find(key_of(experiment, agent));
    if (found == by_key_.end()) continue;
    by_use_.splice(by_use_.begin(), by_use_, found->second);
    Tally tally = batch.tallies()[agent];
    tally.load_bytes(found->second->tally);
    batch.restore(agent, tally);
  }
  return batch;
}

bool ResultStore::has_all(const Experiment& experiment) const {
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    if (!by_key_.contains(key_of(experiment, agent))) return false;
  }
  return true;
}

}  // namespace lslab
