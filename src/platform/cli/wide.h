// The same program is also built for AVX2, where a vector holds eight runs. As a program of its
// own, it cannot lend an instruction to one that must run without AVX2.
#pragma once

#include <unistd.h>

#include <filesystem>

namespace lslab {

// Returns only if this processor cannot run that program, or if it is not beside this one.
inline void become_wide_program([[maybe_unused]] char** argv) {
#ifdef LSLAB_WIDE_PROGRAM
  if (!__builtin_cpu_supports("avx2")) return;
  std::error_code unknown;
  const auto self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  if (!unknown) execv((self.parent_path() / LSLAB_WIDE_PROGRAM).c_str(), argv);
#endif
}

}  // namespace lslab
