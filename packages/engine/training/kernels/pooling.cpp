// Whatever carries information further than a convolution does, and the reference network's sparse first layer.
#include <algorithm>

constexpr int LANES = 8;
#include "lanes.h"

typedef int Indices __attribute__((vector_size(32), aligned(4)));

// Adds to channels [channel, channel + 8) of each point the maximum, over the point's segment, of the next eight.
// A segment is named by a number below `points`. `winners` remembers where each maximum was found.
extern "C" void share(int points, int channels, int channel, const int *segments, float *x, float *best,
                      Indices *winners) {
  std::fill_n(best, points * LANES, -1e30f);
  for (int point = 0; point < points; point++) {
    int segment = segments[point];
    Lanes value = lanes(x + point * channels + channel + LANES), &maximum = lanes(best + segment * LANES);
    winners[segment] = value > maximum ? Indices{} + point : winners[segment];
    maximum = value > maximum ? value : maximum;
  }
  for (int point = 0; point < points; point++)
    lanes(x + point * channels + channel) += lanes(best + segments[point] * LANES);
}

extern "C" void share_back(int points, int channels, int channel, const int *segments, float *dx, float *sums,
                           const Indices *winners) {
  std::fill_n(sums, points * LANES, 0);
  for (int point = 0; point < points; point++)
    lanes(sums + segments[point] * LANES) += lanes(dx + point * channels + channel);
  for (int point = 0; point < points; point++) {
    int segment = segments[point];
    lanes(dx + point * channels + channel + LANES) += winners[segment] == point ? lanes(sums + segment * LANES) : ZERO;
  }
}

// Each board's mean and maximum of relu(x), as [board][2][channel].
extern "C" void pool(const int *sizes, int boards, int channels, const float *x, float *pooled) {
  for (int board = 0; board < boards; board++, pooled += 2 * channels) {
    int points = sizes[board] * sizes[board];
    for (int c = 0; c < channels; c += LANES) {
      Lanes sum = ZERO, maximum = ZERO;
      for (int point = 0; point < points; point++) {
        Lanes value = relu(lanes(x + point * channels + c));
        sum += value;
        maximum = value > maximum ? value : maximum;
      }
      lanes(pooled + c) = sum / float(points);
      lanes(pooled + channels + c) = maximum;
    }
    x += points * channels;
  }
}

extern "C" void pool_back(const int *sizes, int boards, int channels, const float *x, const float *pooled,
                          const float *dPooled, float *dx) {
  for (int board = 0; board < boards; board++, pooled += 2 * channels, dPooled += 2 * channels) {
    int points = sizes[board] * sizes[board];
    for (int point = 0; point < points; point++, x += channels, dx += channels)
      for (int c = 0; c < channels; c += LANES) {
        Lanes value = lanes(x + c), gradient = lanes(dPooled + c) * (1.0f / points);
        gradient += value == lanes(pooled + channels + c) ? lanes(dPooled + channels + c) : ZERO;
        lanes(dx + c) = value > ZERO ? gradient : ZERO;
      }
  }
}

// A 5x5 convolution of planes that are bits, one word a point. Weights are [5][5][plane][channel].
// Channels are a multiple of 32.
extern "C" void convolve_bits(const int *sizes, int boards, int planes, int channels, const unsigned *bits,
                              const float *weights, const float *bias, float *y) {
  for (int board = 0; board < boards; board++) {
    int size = sizes[board];
    for (int point = 0; point < size * size; point++, y += channels) {
      const float *rows[25 * 32];
      int count = 0, top = point / size - 2, left = point % size - 2;
      for (int row = std::max(top, 0); row < std::min(top + 5, size); row++)
        for (int column = std::max(left, 0); column < std::min(left + 5, size); column++)
          for (unsigned rest = bits[row * size + column]; rest; rest &= rest - 1)
            rows[count++] = weights + (((row - top) * 5 + column - left) * planes + __builtin_ctz(rest)) * channels;
      for (int c = 0; c < channels; c += 4 * LANES) {
        Lanes sums[4];
        for (int n = 0; n < 4; n++) sums[n] = lanes(bias + board * channels + c + n * LANES);
        for (int i = 0; i < count; i++)
          for (int n = 0; n < 4; n++) sums[n] += lanes(rows[i] + c + n * LANES);
        for (int n = 0; n < 4; n++) lanes(y + c + n * LANES) = sums[n];
      }
    }
    bits += size * size;
  }
}
