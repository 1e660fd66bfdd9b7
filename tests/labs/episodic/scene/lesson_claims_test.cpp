// The lessons' claims that need a look inside an agent. tests/lessons has the others.
#include <algorithm>

#include "experiment/link.h"
#include "labs/episodic/scene/stage.h"
#include "support.h"

namespace lslab {
namespace {

void show_episode(Stage& stage, const std::string& link, int seed, int episode) {
  stage.open(parse_link(link + "&runs=1&seed=" + std::to_string(seed)));
  stage.toggle_play();
  stage.seek(episode);
  stage.update(0, [] { return true; });
}

}  // namespace

TEST_CASE("gymnast.tiles: it has learned about states that it has never been in") {
  for (int seed = 1; seed <= 10; ++seed) {
    Stage stage;
    show_episode(stage, "a1=egreedy&max_steps=50", seed, 1);
    const Track& track = stage.tracks().front();
    stage.inside.look(track, State{});
    const auto learned = std::ranges::count_if(stage.inside.map(), &Opinion::learned);
    CHECK(learned > 2 * std::ssize(track.episode().frames));
  }
}

TEST_CASE("gymnast.lsrl: it often passes over the highest Q") {
  double share = 0;
  for (int seed = 1; seed <= 20; ++seed) {
    Stage stage;
    show_episode(stage, "a1=lsrl", seed, 30);
    const auto& frames = stage.tracks().front().episode().frames;
    const auto others = std::ranges::count_if(frames, [](const Frame& frame) {
      return frame.reasons.q[frame.action] < std::ranges::max(frame.reasons.q);
    });
    CHECK(others > 0);
    share += static_cast<double>(others) / static_cast<double>(frames.size()) / 20;
  }
  CHECK(share > 0.2);
}

}  // namespace lslab
