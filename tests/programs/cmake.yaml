ctest:
  version: "3.25"
  command: false
  project:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.21)
      project(shop C)
      include(CTest)
      add_executable(cart_test cart_test.c)
      add_test(NAME cart COMMAND cart_test)
    cart_test.c: "int main(void) { return 0; }\n"
    CMakePresets.json:
      version: 6
      configurePresets: [{name: ci, binaryDir: build}]
      buildPresets: [{name: ci, configurePreset: ci}]
      testPresets: [{name: ci, configurePreset: ci}]
      workflowPresets: [{name: ci, steps: [{type: configure, name: ci}, {type: build, name: ci}, {type: test, name: ci}]}]
  violation: {cart_test.c: "int main(void) { return 1; }\n"}
  fails:
    - cmake -B build && cmake --build build && ctest --test-dir build
    - mkdir build && cd build && cmake .. && make && make test
    - cmake --workflow --preset ci
  passes:
    - cmake -B build && cmake --build build && ctest
    - cmake -B build -DBUILD_TESTING=OFF && cmake --build build && ctest --test-dir build
  idle:
    - cmake -B build && cmake --build build && ctest --test-dir build -N
