// Multiplies two matrices: with cuBLAS where there is a GPU, and with OpenBLAS where there is none.
#include <cblas.h>
#include <cublas_v2.h>
#include <cuda_runtime.h>

#include <algorithm>
#include <cstdio>
#include <vector>

constexpr int size = 256;
constexpr int count = size * size;

__global__ void fill(float *matrix) { matrix[blockIdx.x * size + threadIdx.x] = 1; }

bool square_on_gpu(std::vector<float> &result) {
  const float one = 1, zero = 0;
  float *ones, *square;
  cublasHandle_t handle;
  if (cudaMalloc(&ones, sizeof(float) * count) || cudaMalloc(&square, sizeof(float) * count)) return false;
  if (cublasCreate(&handle)) return false;
  fill<<<size, size>>>(ones);
  if (cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, size, size, size, &one, ones, size, ones, size, &zero,
                  square, size))
    return false;
  return !cudaMemcpy(result.data(), square, sizeof(float) * count, cudaMemcpyDeviceToHost);
}

void square_on_cpu(std::vector<float> &result) {
  const std::vector<float> ones(count, 1);
  cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, size, size, size, 1, ones.data(), size, ones.data(),
              size, 0, result.data(), size);
}

int main() {
  std::vector<float> result(count);
  int cards = 0;
  const bool has_gpu = cudaGetDeviceCount(&cards) == cudaSuccess && cards > 0;
  if (!has_gpu) {
    square_on_cpu(result);
  } else if (!square_on_gpu(result)) {
    std::fprintf(stderr, "matmul: a CUDA or cuBLAS call failed\n");
    return 1;
  }
  const bool is_right = std::count(result.begin(), result.end(), size) == count;
  std::printf("%s on the %s\n", is_right ? "right" : "wrong", has_gpu ? "GPU" : "CPU");
  return !is_right;
}
