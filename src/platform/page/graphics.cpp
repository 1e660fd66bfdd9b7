#include "platform/page/graphics.h"

#include <GLES3/gl3.h>
#include <backends/imgui_impl_opengl3.h>
#include <emscripten/html5.h>

#include <algorithm>

// In each frame ImGui's backend asks for the GL state, to put it back. Chromium answers these
// questions from another process, which takes up to half of a frame. Nothing else draws here, so
// the backend is compiled to ask this function, and any valid answer will do.
extern "C" void lslab_get_gl_state(GLenum name, GLint* state) {
  switch (name) {
    case GL_BLEND_SRC_RGB:
    case GL_BLEND_DST_RGB:
    case GL_BLEND_SRC_ALPHA:
    case GL_BLEND_DST_ALPHA:
      *state = GL_ONE;
      break;
    case GL_BLEND_EQUATION_RGB:
    case GL_BLEND_EQUATION_ALPHA:
      *state = GL_FUNC_ADD;
      break;
    case GL_SCISSOR_BOX:
    case GL_VIEWPORT:
      std::fill_n(state, 4, 0);
      break;
    default:
      glGetIntegerv(name, state);
  }
}

namespace lslab {

Graphics::Graphics() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = false;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("#lab", &attributes));
  ImGui::CreateContext();
  ImGui_ImplOpenGL3_Init();
}

void start_drawing() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

void finish_drawing(ImU32 background) {
  ImGui::Render();
  const ImVec4 color = ImGui::ColorConvertU32ToFloat4(background);
  glClearColor(color.x, color.y, color.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void drop_graphics_objects() { ImGui_ImplOpenGL3_DestroyDeviceObjects(); }

}  // namespace lslab
