through CMake:
  with:
    tool: clang-tidy
    rules: null
    paths: null
    src/cart.cc: ""
    .clang-tidy: "WarningsAsErrors: '*'"
    CMakeLists.txt: |
      option(TIDY "Run clang-tidy" OFF)
      if(TIDY)
        find_program(PROGRAM NAMES clang-tidy)
        set(CMAKE_CXX_CLANG_TIDY ${PROGRAM} --quiet)
      endif()
      add_custom_target(tidy COMMAND run-clang-tidy -p build VERBATIM)
  enforced:
    - cmake -B build -DTIDY=ON && cmake --build build
    - cmake -B build -DCMAKE_CXX_CLANG_TIDY=clang-tidy-18 && ninja -C build
    - {run: clang-tidy -p build --warnings-as-errors='*' src/cart.cc, .clang-tidy: null}
  cannot-fail:
    - {run: cmake -B build -DTIDY=ON && cmake --build build, .clang-tidy: "Checks: '*'"}
    - {run: run-clang-tidy -p build, .clang-tidy: "WarningsAsErrors: ''"}
  not-run:
    - cmake -B build && cmake --build build
    - cmake -B build -DTIDY=ON
  unknown:
    - cmake -B build -DTIDY=${{ vars.TIDY }} && cmake --build build
    - cmake -B build && cmake --build build --target tidy
