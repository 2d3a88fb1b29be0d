cmake_minimum_required(VERSION 3.18)
project(cardodds LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cardodds_gui/odds/native/*.cpp)
# NOMINSIZE, or nanobind would optimise the inner loops for size.
nanobind_add_module(_native NOMINSIZE LTO ${sources})
install(TARGETS _native LIBRARY DESTINATION cardodds_gui/odds)

# The application shows docs/ as its guide. An editable install reads them from the checkout.
if(NOT SKBUILD_STATE STREQUAL "editable")
  install(DIRECTORY docs DESTINATION cardodds_gui/resources)
endif()
