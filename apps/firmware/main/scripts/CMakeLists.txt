# Makes what the image embeds: the page, its words, and both scripts as bytecode.
# QUICKJS is the folder of the chip's own engine.
cmake_minimum_required(VERSION 3.22)
project(scripts C CXX)

set(firmware "${CMAKE_SOURCE_DIR}/../..")
find_program(NODE node REQUIRED)
find_package(Threads REQUIRED)

add_executable(compile "${firmware}/host/compile.cpp"
  "${QUICKJS}/dtoa.c" "${QUICKJS}/libregexp.c" "${QUICKJS}/libunicode.c" "${QUICKJS}/quickjs.c")
target_compile_features(compile PRIVATE c_std_11 cxx_std_17)
target_compile_definitions(compile PRIVATE _GNU_SOURCE)
target_include_directories(compile PRIVATE "${QUICKJS}")
target_link_libraries(compile PRIVATE m Threads::Threads)

# It runs at every build, and rewrites only what has changed.
add_custom_target(bundle
  COMMAND "${NODE}" "${firmware}/bundle.js" "${CMAKE_BINARY_DIR}"
  BYPRODUCTS board.js wifi.js page.html.gz words.bin
  VERBATIM)
foreach(name board wifi)
  add_custom_command(OUTPUT ${name}.bin
    COMMAND compile ${name}.js ${name}.bin
    DEPENDS compile bundle "${CMAKE_BINARY_DIR}/${name}.js"
    VERBATIM)
endforeach()
add_custom_target(bytecode ALL DEPENDS board.bin wifi.bin)
