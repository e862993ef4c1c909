// y = conv3x3(relu(x)) + bias + skip, and its gradients, by Winograd's F(5x5, 3x3).
// Tiles of five fit 9, 13 and 19 with little waste, and need a quarter of the multiplications of a direct convolution.
// Weights are [3][3][in][out]; channel counts are multiples of 16, from 32 to MAX_CHANNELS.
#include <algorithm>
#include <vector>

// A block of products, ROWS by three vectors, takes three quarters of the registers.
#ifdef __AVX512F__
constexpr int LANES = 16, ROWS = 8;
#else
constexpr int LANES = 8, ROWS = 4;
#endif
#include "lanes.h"

namespace {

constexpr int TILE = 5, SPAN = 7, TERMS = SPAN * SPAN;
constexpr int CHUNK = 24;  // Tiles in flight: few enough to stay in the second-level cache.
constexpr int MAX_CHANNELS = 128;
constexpr double NODES[SPAN - 1] = {0, 1, -1, 2, -2, 0.5};

template <int Rows, int Columns>
struct Matrix {
  float at[Rows][Columns] = {};
  constexpr Matrix<Columns, Rows> transposed() const {
    Matrix<Columns, Rows> result;
    for (int i = 0; i < Rows; i++)
      for (int j = 0; j < Columns; j++) result.at[j][i] = at[i][j];
    return result;
  }
};

// Row i holds the coefficients of the polynomial whose roots are all nodes but the i-th.
constexpr auto INPUT = [] {
  Matrix<SPAN, SPAN> matrix;
  for (int i = 0; i < SPAN; i++) {
    float *row = matrix.at[i];
    row[0] = 1;
    for (int j = 0; j < SPAN - 1; j++)
      for (int k = SPAN - 1; k >= 0 && j != i; k--) row[k] = (k ? row[k - 1] : 0) - NODES[j] * row[k];
  }
  return matrix;
}();

constexpr auto OUTPUT = [] {
  Matrix<TILE, SPAN> matrix;
  for (int i = 0; i < SPAN - 1; i++)
    for (int k = 0; k < TILE; k++) matrix.at[k][i] = k ? matrix.at[k - 1][i] * NODES[i] : 1;
  matrix.at[TILE - 1][SPAN - 1] = 1;
  return matrix;
}();

constexpr auto FILTER = [] {
  Matrix<SPAN, 3> matrix;
  for (int i = 0; i < SPAN - 1; i++) {
    double term = 1;
    for (int j = 0; j < SPAN - 1; j++) term /= j == i ? 1 : NODES[i] - NODES[j];
    for (int k = 0; k < 3; k++, term *= NODES[i]) matrix.at[i][k] = term;
  }
  matrix.at[SPAN - 1][2] = 1;
  return matrix;
}();

constexpr auto INPUT_BACK = INPUT.transposed();
constexpr auto OUTPUT_BACK = OUTPUT.transposed();
constexpr auto FILTER_BACK = FILTER.transposed();

// Unrolled, so that the matrix's zeros and ones cost nothing.
template <int Rows, int Columns, class Read, class Write>
[[gnu::always_inline]] inline void apply(const Matrix<Rows, Columns> &matrix, Read read, Write write) {
  Lanes values[Columns];
#pragma GCC unroll 7
  for (int j = 0; j < Columns; j++) values[j] = read(j);
#pragma GCC unroll 7
  for (int i = 0; i < Rows; i++) {
    Lanes sum = ZERO;
#pragma GCC unroll 7
    for (int j = 0; j < Columns; j++)
      if (matrix.at[i][j] != 0) sum += matrix.at[i][j] * values[j];
    write(i, sum);
  }
}

// Writes M X M' for the square X that `read` gives.
template <int Rows, int Columns, class Read, class Write>
[[gnu::always_inline]] inline void transform(const Matrix<Rows, Columns> &matrix, Read read, Write write) {
  Lanes half[Rows][Columns];
  for (int j = 0; j < Columns; j++)
    apply(matrix, [&](int i) { return read(i, j); }, [&](int i, Lanes value) { half[i][j] = value; });
  for (int i = 0; i < Rows; i++)
    apply(matrix, [&](int j) { return half[i][j]; }, [&](int j, Lanes value) { write(i, j, value); });
}

struct Tile {
  int board;
  int points[SPAN][SPAN];  // The tile and its rim; -1 off the board.
};

std::vector<Tile> tilesOf(const int *sizes, int boards) {
  std::vector<Tile> tiles;
  for (int board = 0, first = 0; board < boards; first += sizes[board] * sizes[board], board++) {
    int size = sizes[board];
    for (int top = -1; top < size - 1; top += TILE)
      for (int left = -1; left < size - 1; left += TILE) {
        Tile &tile = tiles.emplace_back(board);
        for (int y = top; y < top + SPAN; y++)
          for (int x = left; x < left + SPAN; x++)
            tile.points[y - top][x - left] = y < 0 || x < 0 || y >= size || x >= size ? -1 : first + y * size + x;
      }
  }
  return tiles;
}

// c (+)= a b for ROWS rows by Width vectors. Meanwhile `ahead` is fetched into the cache.
template <bool Add, int Width>
[[gnu::always_inline]] inline void multiplyBlock(const float *a, long aRow, long aStep, const float *b, long bRow,
                                                 float *c, long cRow, int depth, const float *&ahead) {
  Lanes sums[ROWS * Width];
#pragma GCC unroll 24
  for (int n = 0; n < ROWS * Width; n++) sums[n] = Add ? lanes(c + n / Width * cRow + n % Width * LANES) : ZERO;
#pragma GCC unroll 2
  for (int k = 0; k < depth; k++, a += aStep, b += bRow) {
    __builtin_prefetch(ahead += LANES * ROWS / 8, 0, 2);
#pragma GCC unroll 24
    for (int n = 0; n < ROWS * Width; n++) sums[n] += a[n / Width * aRow] * lanes(b + n % Width * LANES);
  }
#pragma GCC unroll 24
  for (int n = 0; n < ROWS * Width; n++) lanes(c + n / Width * cRow + n % Width * LANES) = sums[n];
}

// c (+)= a b in blocks three vectors wide, and two wide for what those would leave over.
template <bool Add>
[[gnu::noinline]] void multiply(const float *a, long aRow, long aStep, const float *b, long bRow, float *c, long cRow,
                                int rows, int depth, int columns, const float *ahead) {
  for (int row = 0; row < rows; row += ROWS, a += ROWS * aRow, c += ROWS * cRow) {
    int column = 0;
    for (; (columns - column) % (3 * LANES) != 0; column += 2 * LANES)
      multiplyBlock<Add, 2>(a, aRow, aStep, b + column, bRow, c + column, cRow, depth, ahead);
    for (; column < columns; column += 3 * LANES)
      multiplyBlock<Add, 3>(a, aRow, aStep, b + column, bRow, c + column, cRow, depth, ahead);
  }
}

// Terms are [term][tile][channel], a cache line apart from a multiple of the page size.
constexpr int termStride(int channels) { return CHUNK * channels + 16; }
constexpr int filterStride(int in, int out) { return in * out + 16; }
alignas(64) thread_local float inputs[TERMS * termStride(MAX_CHANNELS)], outputs[TERMS * termStride(MAX_CHANNELS)];
alignas(64) thread_local float filters[TERMS * filterStride(MAX_CHANNELS, MAX_CHANNELS)];
alignas(64) thread_local float filterGradients[TERMS * filterStride(MAX_CHANNELS, MAX_CHANNELS)];

void transformFilters(const float *weights, int in, int out) {
  for (int c = 0; c < in * out; c += LANES)
    transform(FILTER, [&](int i, int j) { return lanes(weights + (i * 3 + j) * in * out + c); },
              [&](int i, int j, Lanes value) { lanes(filters + (i * SPAN + j) * filterStride(in, out) + c) = value; });
}

void transformInputs(const Tile *tiles, int count, const float *x, int in) {
  for (int t = 0; t < count; t++)
    for (int c = 0; c < in; c += LANES)
      transform(
          INPUT,
          [&](int i, int j) {
            int point = tiles[t].points[i][j];
            return point < 0 ? ZERO : relu(lanes(x + point * in + c));
          },
          [&](int i, int j, Lanes value) { lanes(inputs + (i * SPAN + j) * termStride(in) + t * in + c) = value; });
}

}  // namespace

// `bias` is [board][out]; `skip` may be null.
extern "C" void convolve(const int *sizes, int boards, int in, int out, const float *x, const float *weights,
                         const float *bias, const float *skip, float *y) {
  transformFilters(weights, in, out);
  std::vector<Tile> all = tilesOf(sizes, boards);
  for (size_t first = 0; first < all.size(); first += CHUNK) {
    const Tile *tiles = &all[first];
    int count = std::min<int>(CHUNK, all.size() - first);
    transformInputs(tiles, count, x, in);
    for (int term = 0; term < TERMS; term++)
      multiply<false>(inputs + term * termStride(in), in, 1, filters + term * filterStride(in, out), out,
                      outputs + term * termStride(out), out, count, in, out, filters + (term + 1) * filterStride(in, out));
    for (int t = 0; t < count; t++)
      for (int c = 0; c < out; c += LANES) {
        Lanes offset = lanes(bias + tiles[t].board * out + c);
        transform(OUTPUT, [&](int i, int j) { return lanes(outputs + (i * SPAN + j) * termStride(out) + t * out + c); },
                  [&](int i, int j, Lanes value) {
                    int point = tiles[t].points[i + 1][j + 1];
                    if (point < 0) return;
                    lanes(y + point * out + c) = value + offset + (skip ? lanes(skip + point * out + c) : ZERO);
                  });
      }
  }
}

// Adds to `dx` (unless it is null) and `dBias`, and sets `dWeights`. `turned` is the weights as [3][3][out][in].
extern "C" void convolve_back(const int *sizes, int boards, int in, int out, const float *x, const float *turned,
                              const float *dy, float *dx, float *dWeights, float *dBias) {
  transformFilters(turned, out, in);
  std::fill_n(filterGradients, TERMS * filterStride(in, out), 0);
  std::vector<Tile> all = tilesOf(sizes, boards);
  for (size_t first = 0; first < all.size(); first += CHUNK) {
    const Tile *tiles = &all[first];
    int count = std::min<int>(CHUNK, all.size() - first);
    transformInputs(tiles, count, x, in);
    for (int t = 0; t < count; t++)
      for (int c = 0; c < out; c += LANES) {
        transform(
            OUTPUT_BACK,
            [&](int i, int j) {
              int point = tiles[t].points[i + 1][j + 1];
              return point < 0 ? ZERO : lanes(dy + point * out + c);
            },
            [&](int i, int j, Lanes value) { lanes(outputs + (i * SPAN + j) * termStride(out) + t * out + c) = value; });
        // The term of node 1 is the tile's plain sum.
        lanes(dBias + tiles[t].board * out + c) += lanes(outputs + (SPAN + 1) * termStride(out) + t * out + c);
      }
    for (int term = 0; term < TERMS; term++) {
      float *input = inputs + term * termStride(in), *output = outputs + term * termStride(out);
      int stride = filterStride(in, out);
      float *filter = filters + term * stride, *gradient = filterGradients + term * stride;
      multiply<true>(input, 1, in, output, out, gradient, out, in, count, out, dx ? filter : gradient + stride);
      if (dx) multiply<false>(output, out, 1, filter, in, input, in, count, out, in, gradient + stride);
    }
    for (int t = 0; dx && t < count; t++)
      for (int c = 0; c < in; c += LANES)
        transform(INPUT_BACK, [&](int i, int j) { return lanes(inputs + (i * SPAN + j) * termStride(in) + t * in + c); },
                  [&](int i, int j, Lanes value) {
                    int point = tiles[t].points[i][j];
                    if (point >= 0) lanes(dx + point * in + c) += lanes(x + point * in + c) > ZERO ? value : ZERO;
                  });
  }
  for (int c = 0; c < in * out; c += LANES)
    transform(FILTER_BACK, [&](int i, int j) { return lanes(filterGradients + (i * SPAN + j) * filterStride(in, out) + c); },
              [&](int i, int j, Lanes value) { lanes(dWeights + (i * 3 + j) * in * out + c) = value; });
}
