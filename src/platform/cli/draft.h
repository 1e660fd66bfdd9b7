// A file is written beside its place and then moved there, so that a full disk or Ctrl-C leaves
// the old one or the new one, and never half of either.
#pragma once

#include <fmt/format.h>

#include <csignal>
#include <filesystem>
#include <random>

namespace lslab {

class Draft {
 public:
  explicit Draft(const std::filesystem::path& target) : target_(target), path_(target) {
    // A device or a pipe, such as /dev/stdout, can only be written to.
    if (std::filesystem::exists(target) && !std::filesystem::is_regular_file(target)) return;
    target_ = std::filesystem::weakly_canonical(target);  // a symbolic link stays one
    path_ = target_.parent_path() / fmt::format(".lslab-{:x}.part", std::random_device{}());
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &signals_before_);
  }

  ~Draft() {
    if (path_ == target_) return;
    std::error_code published;
    std::filesystem::remove(path_, published);
    sigprocmask(SIG_SETMASK, &signals_before_, nullptr);
  }

  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  void publish() const {
    if (path_ == target_) return;
    if (const auto old = std::filesystem::status(target_); std::filesystem::exists(old))
      std::filesystem::permissions(path_, old.permissions());
    std::filesystem::rename(path_, target_);
  }

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
  sigset_t signals_before_{};
};

}  // namespace lslab
