set(imgui "${LSLAB_LIBRARIES}/imgui")
add_library(imgui STATIC EXCLUDE_FROM_ALL ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp
  ${imgui}/imgui_tables.cpp ${imgui}/imgui_widgets.cpp ${imgui}/backends/imgui_impl_opengl3.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui})
target_compile_options(imgui PRIVATE -Oz)
set_source_files_properties(${imgui}/imgui_draw.cpp PROPERTIES COMPILE_OPTIONS -Os)
target_compile_definitions(imgui PRIVATE glGetIntegerv=lslab_get_gl_state) # see graphics.cpp
# WebGL cannot offset indices, so a full page of curves needs them wider than 16 bits.
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned IMGUI_IMPL_OPENGL_ES3
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT
  IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
  IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
