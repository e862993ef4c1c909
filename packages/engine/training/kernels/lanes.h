// Several channels at a time. Activations are [point][channel]; a batch is its boards' points, one board after another.
#pragma once

// The file that includes this one has said how many, as LANES.
namespace {

typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4)));
constexpr Lanes ZERO = {};

inline Lanes &lanes(float *at) { return *reinterpret_cast<Lanes *>(at); }
inline Lanes lanes(const float *at) { return *reinterpret_cast<const Lanes *>(at); }
inline Lanes relu(Lanes value) { return value > ZERO ? value : ZERO; }

}  // namespace
