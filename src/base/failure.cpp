#include "base/failure.h"

namespace pb {
namespace {

Message hint_for_writing(std::error_code why) {
    if (why == std::errc::device_or_resource_busy) {
        return say("close it there, and try again; nothing has been changed");
    }
    if (why == std::errc::invalid_argument) {
        return say("choose another name for it, or for the component that it is named after");
    }
    return say("choose another folder, or free some space");
}

} // namespace

Problem out_of_memory(const Place& place) {
    return {Severity::error, "out-of-memory", place, say("there is not enough memory for this job"),
            say("close other programs, build a part at a time with --only, or lower --dpi")};
}

Message cannot_write(const WriteFault& fault) {
    const std::error_code why = fault.code();
    if (why == std::errc::device_or_resource_busy) {
        return say("{0} is open in another program", in_quotes(to_text(fault.path.filename())));
    }
    if (why == std::errc::invalid_argument) {
        return say("this system allows no file or folder to be called {0}", in_quotes(to_text(fault.path.filename())));
    }
    if (why == std::errc::permission_denied || why == std::errc::operation_not_permitted ||
        why == std::errc::read_only_file_system) {
        return say("cannot write here: permission is denied");
    }
    if (why == std::errc::no_space_on_device) {
        return say("cannot write here: the disk is full");
    }
    if (why == std::errc::not_a_directory || why == std::errc::is_a_directory || why == std::errc::file_exists) {
        return say("cannot write here: a file or a folder of that name is in the way");
    }
    return say("cannot write here: {0}", why.message());
}

void report_failure(const Place& place, Problems& problems, const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        Problem problem = failure.problem();
        problem.place = problem.place.file ? problem.place : place;
        problems.add(std::move(problem));
    } catch (const WriteFault& fault) {
        problems.error("cannot-write", place, cannot_write(fault), hint_for_writing(fault.code()));
    } catch (const std::bad_alloc&) {
        problems.add(out_of_memory(place));
    } catch (const std::runtime_error& fault) {
        const auto* system = dynamic_cast<const std::system_error*>(&fault);
        if (system != nullptr && system->code() == std::errc::resource_unavailable_try_again) { // no room for a thread
            problems.add(out_of_memory(place));
        } else {
            problems.error(
                "cannot-draw", place, say("a page cannot be drawn: {0}", fault.what()),
                say("this may be a fault of Punchboard's own; --only helps to find the part that causes it"));
        }
    }
}

} // namespace pb
