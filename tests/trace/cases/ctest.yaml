tests:
  with:
    tool: ctest
    rules: null
    paths: null
    src/cart.cc: ""
    test/cart_test.cc: ""
    CMakeLists.txt: |
      option(SHOP_TESTS "Build the tests (slow)" OFF)
      if(SHOP_TESTS AND PROJECT_IS_TOP_LEVEL)  # not for users
        include(CTest)
        add_subdirectory(test)
      endif()
    test/CMakeLists.txt: add_test(NAME cart COMMAND cart_test)
    CMakePresets.json:
      configurePresets:
        - {name: base, binaryDir: build, cacheVariables: {SHOP_TESTS: true}}
        - {name: ci, inherits: base}
      testPresets: [{name: ci}, {name: some, filter: {exclude: {name: cart}}}]
      workflowPresets: [{name: ci, steps: [{type: configure, name: ci}, {type: test, name: ci}]}]
  enforced:
    - cmake -B build -DSHOP_TESTS=ON && cmake --build build && ctest --test-dir build
    - mkdir build && cd build && cmake .. -D SHOP_TESTS:BOOL=1 && make -j 4 && ctest
    - cmake -B build -DSHOP_TESTS=ON && make -C build test
    - cmake -B build -DSHOP_TESTS=ON && cmake --build build --target test
    - cmake --preset ci && ctest --preset ci
    - cmake --workflow --preset ci
  never-runs:
    - cmake -B build && ctest --test-dir build
    - cmake --preset ci -DBUILD_TESTING=OFF && ctest --preset ci
    - cmake --preset ci && ctest
  not-run:
    - cmake --preset ci && cmake --build build
    - ctest --test-dir build -N
  unknown:
    - cmake --preset ci && ctest --preset some
    - ctest --test-dir build -E cart
    - cmake $(cat flags) -S . -B build && ctest --test-dir build
