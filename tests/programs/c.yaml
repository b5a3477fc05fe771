clang-format:
  version: "23"
  project: {src/a.c: "int a;\n"}
  violation: {src/a.c: "int   a;\n"}
  fails: [clang-format -n -Werror src/a.c, clang-format -i --dry-run --Werror --style=file src/a.c, {uses: jidicula/clang-format-action@v4}]
  passes:
    - clang-format --dry-run src/a.c
    - clang-format --Werror src/a.c
    - {run: clang-format -n --Werror src/a.c, .clang-format: "DisableFormat: true\n"}
    - {run: clang-format -n --Werror src/a.c, .clang-format-ignore: "src/*\n"}
    - {run: clang-format -n --Werror src/a.c, src/a.c: "// clang-format off\nint   a;\n"}
  rewrites: [clang-format -i src/a.c]
  unknown: [{run: clang-format -n --Werror src/a.c, src/.clang-format: "DisableFormat: true\n"}]
cmake-format:
  version: "0.6"
  project: {CMakeLists.txt: "project(a)\n"}
  violation: {CMakeLists.txt: "project(  a)\n"}
  passes: [cmake-format CMakeLists.txt]
  rewrites: [cmake-format -i CMakeLists.txt]
cpplint:
  version: "2.0"
  project: {src/a.cc: "// Copyright 2026 A\nint a;\n"}
  violation: {src/a.cc: "// Copyright 2026 A\nint a; \n"}
  passes: [cpplint --recursive --exclude=src .]
  unknown: [{run: cpplint --recursive ., src/CPPLINT.cfg: "exclude_files=.*\n"}]
cppcheck:
  version: "2.10"
  project: {b.c: "int b;\n"}
  violation: {src/a.c: "void f() { int a[1]; a[2] = 0; }\n"}
  fails: [cppcheck --error-exitcode=2 .]
  passes: [cppcheck ., cppcheck --error-exitcode=0 ., cppcheck --error-exitcode=1 -i src .]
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
