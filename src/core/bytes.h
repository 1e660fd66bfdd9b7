// Plain numbers as bytes, to pass between two copies of the same engine.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/language.h"

namespace lslab {

template <class T>
std::string to_bytes(std::span<const T> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

// Fills `items` from the front of `bytes`, and removes what it has read.
template <class T>
void take_bytes(std::string_view& bytes, std::span<T> items) {
  if (bytes.size() < items.size_bytes())
    throw std::length_error(N_("A worker's answer is cut short."));
  bytes.copy(reinterpret_cast<char*>(items.data()), items.size_bytes());
  bytes.remove_prefix(items.size_bytes());
}

}  // namespace lslab
