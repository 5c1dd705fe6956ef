idf_component_register(
  SRC_DIRS . ../portable
  PRIV_INCLUDE_DIRS ../portable
  PRIV_REQUIRES
    app_update bootloader_support esp_app_format esp_driver_gpio esp_driver_ledc esp_driver_rmt esp_driver_uart
    esp_driver_usb_serial_jtag esp_event esp_http_server esp_netif esp_partition esp_psram esp_timer esp_wifi mbedtls
    espressif__mqtt espressif__quickjs-ng)

# The portable part knows no sdkconfig, so it gets its settings as macros.
foreach(name BUTTON_PINS LED_PIN BUZZER_PIN PIXEL NO_HOST_LED CURRENT_LIMIT_MA)
  target_compile_definitions(${COMPONENT_LIB} PRIVATE "TABLELIT_${name}=${CONFIG_TABLELIT_${name}}")
endforeach()
target_compile_definitions(${COMPONENT_LIB} PRIVATE "TABLELIT_PLAYS_ALONE=$<BOOL:${CONFIG_TABLELIT_PLAYS_ALONE}>")

# Only the linker's script refers to the wiring that update.cpp puts at the head of the image.
target_link_libraries(${COMPONENT_LIB} INTERFACE "-u tablelit_wiring")

idf_component_get_property(quickjs espressif__quickjs-ng COMPONENT_LIB)
idf_component_get_property(quickjs_dir espressif__quickjs-ng COMPONENT_DIR)
# Without NDEBUG, QuickJS keeps its debugging aids, which make every string larger.
target_compile_definitions(${quickjs} PRIVATE NDEBUG)
# Espressif builds this component only with ESP-IDF 5, whose compiler has fewer warnings. The script uses no std or os.
target_compile_options(${quickjs} PRIVATE -Wno-error)
set_source_files_properties("${quickjs_dir}/quickjs-ng/quickjs-libc.c" TARGET_DIRECTORY ${quickjs}
  PROPERTIES HEADER_FILE_ONLY ON)

# It is a project of its own, because it needs the computer's compiler.
include(ExternalProject)
set(made "${CMAKE_BINARY_DIR}/scripts")
set(embedded "${made}/board.bin" "${made}/wifi.bin" "${made}/page.html.gz" "${made}/words.bin")
ExternalProject_Add(scripts
  SOURCE_DIR "${COMPONENT_DIR}/scripts"
  BINARY_DIR "${made}"
  CMAKE_ARGS "-DQUICKJS=${quickjs_dir}/quickjs-ng"
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS ${embedded}
  INSTALL_COMMAND "")
foreach(file IN LISTS embedded)
  target_add_binary_data(${COMPONENT_LIB} "${file}" BINARY DEPENDS scripts)
endforeach()
