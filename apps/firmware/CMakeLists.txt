# The ESP-IDF project. docs/guides/ludo-board.md explains it:
#   idf.py -C apps/firmware -B build/image -D BOARD=devkit-usb -D PSRAM=octal flash
cmake_minimum_required(VERSION 3.22)

set(BOARD original CACHE STRING "The wiring: which sdkconfig.defaults.* to build")
set(PSRAM none CACHE STRING "The module's PSRAM, which Wi-Fi needs: none, quad or octal")

set(base "${CMAKE_SOURCE_DIR}/sdkconfig.defaults")
set(SDKCONFIG_DEFAULTS "${base}")
if(PSRAM STREQUAL "quad")
  list(APPEND SDKCONFIG_DEFAULTS "${base}.psram")
elseif(PSRAM STREQUAL "octal")
  list(APPEND SDKCONFIG_DEFAULTS "${base}.psram" "${base}.psram-octal")
elseif(NOT PSRAM STREQUAL "none")
  message(FATAL_ERROR "PSRAM must be none, quad or octal.")
endif()
list(APPEND SDKCONFIG_DEFAULTS "${base}.${BOARD}")
set(SDKCONFIG "${CMAKE_BINARY_DIR}/sdkconfig.${BOARD}.${PSRAM}")

# ESP-IDF prefers an sdkconfig that it wrote earlier, so a changed pin would otherwise go unnoticed.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${SDKCONFIG_DEFAULTS})
foreach(defaults IN LISTS SDKCONFIG_DEFAULTS)
  if("${defaults}" IS_NEWER_THAN "${SDKCONFIG}")
    file(REMOVE "${SDKCONFIG}")
  endif()
endforeach()

include($ENV{IDF_PATH}/tools/cmake/project.cmake)
idf_build_set_property(MINIMAL_BUILD ON)
project(tablelit)
