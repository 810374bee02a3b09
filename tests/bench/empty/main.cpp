#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl2.h>

#include <string>

/// The floor for the window: GLFW and Dear ImGui with one blank panel. Its title counts the keys
/// that it has drawn a frame after.
int main() {
    static int keys = 0;
    GLFWwindow* window =
        glfwInit() != 0 ? glfwCreateWindow(1280, 800, "", nullptr, nullptr) : nullptr;
    if (window == nullptr) {
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetCharCallback(window, [](GLFWwindow* /*window*/, unsigned /*character*/) { ++keys; });
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL2_Init();
    for (int drawn = -1; glfwWindowShouldClose(window) == 0; glfwWaitEvents()) {
        if (drawn != keys) {
            ImGui_ImplOpenGL2_NewFrame();
            ImGui_ImplGlfw_NewFrame();
            ImGui::NewFrame();
            ImGui::SetNextWindowSize({400, 300});
            ImGui::Begin("Empty");
            ImGui::End();
            ImGui::Render();
            glClear(GL_COLOR_BUFFER_BIT);
            ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
            glfwSwapBuffers(window);
            glfwSetWindowTitle(window, ("Empty " + std::to_string(drawn = keys)).c_str());
        }
    }
    return 0;
}
