#include "fuzz/targets.h"
#include "support/sandbox.h"

namespace pb::test {

TEST_CASE("the fuzzers' seeds and findings are each read or refused") {
    for (const auto& entry : fs::recursive_directory_iterator(source_folder() / "tests/fuzz/inputs")) {
        if (entry.is_regular_file()) {
            CHECK_MESSAGE(fuzz::feed(entry.path().parent_path().filename().string(), read_file(entry.path())) > 0,
                          entry.path().string());
        }
    }
}

} // namespace pb::test
