// doubling.twice(array) doubles a contiguous array of float32 in place, on the GPU.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

__global__ void twice_each(float *values, size_t count) {
    size_t index = blockIdx.x * size_t{blockDim.x} + threadIdx.x;
    if (index < count) values[index] *= 2;
}

static cudaError_t twice_on_gpu(void *values, size_t bytes) {
    float *on_gpu;
    size_t count = bytes / sizeof(float);
    cudaError_t status = cudaMalloc(&on_gpu, bytes);
    if (status) return status;
    cudaMemcpy(on_gpu, values, bytes, cudaMemcpyHostToDevice);
    twice_each<<<count / 256 + 1, 256>>>(on_gpu, count);
    cudaMemcpy(values, on_gpu, bytes, cudaMemcpyDeviceToHost);
    cudaFree(on_gpu);
    return cudaGetLastError();
}

static PyObject *twice(PyObject *, PyObject *arguments) {
    Py_buffer array;
    if (!PyArg_ParseTuple(arguments, "w*", &array)) return nullptr;
    cudaError_t status = twice_on_gpu(array.buf, array.len);
    PyBuffer_Release(&array);
    if (status) return PyErr_Format(PyExc_RuntimeError, "CUDA: %s", cudaGetErrorString(status));
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {{"twice", twice, METH_VARARGS, nullptr}, {}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "doubling", nullptr, -1, methods};

PyMODINIT_FUNC PyInit_doubling() { return PyModule_Create(&definition); }
