cmake_minimum_required(VERSION 3.24)
project(doubling LANGUAGES CXX CUDA)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
python_add_library(doubling MODULE doubling.cu WITH_SOABI)
set_target_properties(doubling PROPERTIES CUDA_RUNTIME_LIBRARY Shared)
install(TARGETS doubling DESTINATION .)
