#include "produce/job.h"

namespace pb {

std::string_view extension_for(Format format) {
    switch (format) {
    case Format::svg: return "svg";
    case Format::png: return "png";
    case Format::jpeg: return "jpg";
    case Format::pdf: break;
    }
    return "pdf";
}

bool fails(const Problems& problems, const Job& job) {
    return problems.has(Severity::error) || (job.strict && problems.has(Severity::warning));
}

} // namespace pb
