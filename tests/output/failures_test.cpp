#include "base/failure.h"
#include "output/writers.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

std::string code_thrown_by(const std::function<void()>& work) {
    Problems problems;
    report_failure({make_source("out", "")}, problems, work);
    return problems.sorted().at(0).code;
}

} // namespace

TEST_CASE("only a failed write is reported as one") {
    const Sandbox box("[cards.a]");
    CHECK(code_thrown_by([&] { write_file(box.path("no/such/folder"), "a"); }) == "cannot-write");
    CHECK(code_thrown_by([] { png_of({{210, 297}, {}, {}}, 5000); }) == "limit");
    CHECK(code_thrown_by([] { png_of({{5000, 10}, {}, {}}, 300); }) == "limit");
    Page page{{10, 10}, {}, {}};
    page.picture.stroke(segment({0, 0}, {9, 9}), {black, 1, Cap::butt, {-1, -1}});
    CHECK(code_thrown_by([&] { png_of(page, 10); }) == "cannot-draw");
    CHECK(code_thrown_by([] { throw std::bad_alloc(); }) == "out-of-memory");
    const Result result = box.run("build", "--format png --dpi 5000");
    CHECK(result.status == 1);
    CHECK_FALSE(has(result.err, "cannot write"));
}

} // namespace pb::test
