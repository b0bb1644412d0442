# Short names for the usual CMake commands. `make help` lists them.

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
SECONDS = 60
PLATFORMS = gcc-O0 gcc-O3 clang-O0 clang-O3 native sse2 plain single arm64 windows wasm wasm-plain \
	csharp

# $(call configure,FOLDER,OPTIONS) and $(call compile,FOLDER). MAKEFLAGS is cleared so that the
# inner make runs JOBS jobs whatever this one was given.
configure = cmake -S . -B $(1) -DCMAKE_TARGET_MESSAGES=OFF $(2) $(CMAKE_FLAGS)
compile = MAKEFLAGS=--no-print-directory cmake --build $(1) --parallel $(JOBS)

# Line numbers are all that a sanitizer's report needs, and this compiles much faster than -O2 -g.
sanitized = -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_C_FLAGS_RELWITHDEBINFO='-O1 -g1' \
	-DCMAKE_CXX_FLAGS_RELWITHDEBINFO='-O1 -g1' --no-warn-unused-cli
unity = $(BUILD)/com.wend.unity
threaded_tests = test_world_threads test_world_step_threads test_world_bulk_threads
fuzz_targets = $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

.PHONY: all demo install package single unity web reference clean help
.PHONY: test test-threads test-packages test-bindings test-csharp test-platforms fuzz bench plot
.PHONY: lint lint-bindings format gif
.NOTPARALLEL:
.SILENT:

all: ## Build libwend and the command, build/wend
	scripts/install-packages build models draw window
	$(call configure,$(BUILD),-DWEND_BUILD_TESTS=OFF -DWEND_BUILD_BENCH=OFF)
	$(call compile,$(BUILD))

demo: all ## Open the playground; with no display, play a scene and draw it
	scripts/demo $(BUILD)

install: all ## Install the libraries, the headers and the command
	cmake --install $(BUILD) $(if $(PREFIX),--prefix '$(PREFIX)')

package: all ## Put all that into an archive, build/wend-*.tar.gz
	$(call compile,$(BUILD)) --target package

single: ## Write libwend as two files, in build/single
	scripts/install-packages python
	python3 scripts/amalgamate.py $(BUILD)/single

unity: all ## Make the Unity package, build/com.wend.unity
	rm -rf $(unity)
	cp -R bindings/unity/package $(unity)
	mkdir $(unity)/Runtime/Core $(unity)/Runtime/Plugins
	cp bindings/csharp/*.cs $(unity)/Runtime/Core
	cp $(BUILD)/libwend.$(if $(filter Darwin,$(shell uname)),dylib,so) $(unity)/Runtime/Plugins
	cp LICENSE $(unity)/LICENSE.md

web: ## Make the npm package, build/wend-nav-*.tgz
	scripts/install-packages python web
	mkdir -p $(BUILD)
	cd bindings/web && npm ci --silent --no-audit --no-fund && npm run --silent build && \
		npm pack --silent --pack-destination '$(abspath $(BUILD))'

reference: ## Write the API reference, build/reference/index.html
	scripts/install-packages reference
	mkdir -p $(BUILD)
	(cat docs/Doxyfile; echo 'HTML_OUTPUT = $(BUILD)/reference') | doxygen -

test: ## Run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
	scripts/install-packages build models draw window test
	$(call configure,$(BUILD)-test,-DWEND_SANITIZE=ON $(sanitized))
	$(call compile,$(BUILD)-test)
	ctest --test-dir $(BUILD)-test --parallel $(JOBS) --output-on-failure --no-tests=error \
		$(if $(TESTS),--tests-regex '$(TESTS)')

test-threads: ## Run the tests that use threads under ThreadSanitizer
	scripts/install-packages build test
	$(call configure,$(BUILD)-threads,-DWEND_SANITIZE_THREADS=ON -DWEND_BUILD_IO=OFF $(sanitized))
	$(call compile,$(BUILD)-threads) --target $(threaded_tests)
	ctest --test-dir $(BUILD)-threads --parallel $(JOBS) --output-on-failure --no-tests=error \
		--tests-regex 'threads$$'

test-packages: package single ## Build a program outside the checkout, in each way
	scripts/install-packages packages
	scripts/test-packages $(BUILD)

test-csharp: all
	scripts/install-packages csharp
	scripts/test-csharp $(BUILD)

test-bindings: test-csharp unity web ## Test C#, the Unity package, and the web in Node and Chromium
	scripts/install-packages browser
	npm --prefix bindings/web test --silent
	scripts/test-npm-package $(BUILD)
	scripts/test-platforms $(BUILD) wasm wasm-plain csharp

test-platforms: ## Show that other compilers, processors and systems give the same bits
	scripts/install-packages build python $(PLATFORMS) $(if $(filter clang%,$(PLATFORMS)),clang)
	scripts/test-platforms $(BUILD) $(PLATFORMS)
test-platforms: $(if $(filter wasm%,$(PLATFORMS)),web) $(if $(filter csharp,$(PLATFORMS)),test-csharp)

fuzz: ## Feed each reader broken files, with libFuzzer
	CC=clang scripts/install-packages build models fuzz
	CC=clang CXX=clang++ $(call configure,$(BUILD)-fuzz,-DWEND_FUZZ=ON -DWEND_SANITIZE=ON $(sanitized) \
		-DWEND_BUILD_TESTS=OFF)
	$(call compile,$(BUILD)-fuzz) --target $(addprefix fuzz_,$(or $(TARGETS),$(fuzz_targets)))
	scripts/fuzz $(BUILD)-fuzz $(SECONDS) $(or $(TARGETS),$(fuzz_targets))

bench: ## Time wend beside Recast, Detour, Box2D and Embree
	scripts/install-packages build models bench
	$(call configure,$(BUILD),-DWEND_BUILD_TESTS=OFF -DWEND_BUILD_BENCH=ON)
	$(call compile,$(BUILD))
	$(BUILD)/wend-bench $(BENCH_FLAGS) $(MAPS)

plot: ## Time wend at many sizes, and draw the manual's plot again
	scripts/install-packages plot
	$(MAKE) --no-print-directory bench BENCH_FLAGS=--help >/dev/null
	bench/plot $(BUILD)/wend-bench >$(BUILD)/plot.svg
	mv $(BUILD)/plot.svg docs/cost-against-size.svg

lint: ## Check the C, the scripts, the layers and what has been released
	scripts/install-packages build models draw window test bench format lint python clang
	$(call configure,$(BUILD)-lint,-DWEND_BUILD_BENCH=ON -DCMAKE_BUILD_TYPE=Debug)
	scripts/lint $(BUILD)-lint $(JOBS)

lint-bindings: all web reference ## Check the other languages, and compile the manual's snippets
	scripts/install-packages csharp models lint lint-bindings
	scripts/lint-bindings $(BUILD)

format: ## Reformat the C and C++ code in place
	scripts/install-packages format
	scripts/list-sources | xargs clang-format -i

gif: all ## Draw the README's picture again
	$(BUILD)/wend run examples/demo.json --view 3d --size 760x400 --draw docs/demo.gif

clean: ## Remove the build folders
	rm -rf $(BUILD) $(BUILD)-test $(BUILD)-threads $(BUILD)-platforms $(BUILD)-fuzz \
		$(BUILD)-lint build-dotnet bindings/web/dist bindings/web/node_modules

help: ## Show this list
	awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile
	echo
	echo "Targets install the system packages that they lack, and say so. Settings:"
	echo "  NO_INSTALL=1      install nothing, and build what can be built"
	echo "  TESTS=REGEX       the test programs to run (all)"
	echo "  PLATFORMS='...'   which to compare ($(PLATFORMS))"
	echo "  TARGETS='map ...' the readers to fuzz ($(fuzz_targets))"
	echo "  SECONDS=N         how long to fuzz each ($(SECONDS))"
	echo "  MAPS='a.map ...'  the maps to time (generated ones)"
	echo "  BENCH_FLAGS=...   options for the benchmark; try --help"
	echo "  CMAKE_FLAGS=...   options for CMake, such as -DWEND_WERROR=ON"
	echo "  PREFIX=FOLDER     where to install (/usr/local)"
	echo "  BUILD=FOLDER      where to build ($(BUILD))"
	echo "  JOBS=N            how many jobs to run at once ($(JOBS))"
