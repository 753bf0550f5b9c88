#include "commands/usage.h"

#include <algorithm>

namespace pb {
namespace {

const CLI::App& command_given(const CLI::App& program) {
    return program.get_subcommands().empty() ? program : *program.get_subcommands().front();
}

std::vector<const CLI::App*> commands_of(const CLI::App& program) {
    return program.get_subcommands([](const CLI::App*) { return true; });
}

std::string help_line(const std::string& name, const std::string& description, const Catalogue& catalogue) {
    constexpr std::size_t column = 32;
    const std::string gap =
        name.size() + 3 < column ? std::string(column - name.size() - 2, ' ') : "\n" + std::string(column, ' ');
    return "  " + name + gap + in_words(Message{description}, catalogue) + "\n";
}

Message where_to_read() { return say("punchboard --help lists the commands, and punchboard build --help the flags"); }

void check_each(CLI::Option* flag, std::function<void(const std::string&)> check) {
    flag->check([check = std::move(check)](const std::string& text) {
        check(text);
        return std::string();
    });
}

Problem not_understood(const std::string& word, const CLI::App& command) {
    Strings known;
    for (const CLI::App* inner : commands_of(command)) {
        known.push_back(inner->get_name());
    }
    for (const CLI::Option* flag : command.get_options()) {
        known.push_back(flag->get_name());
    }
    return {Severity::error,
            "usage",
            {},
            say("{0} is not understood here", in_quotes(word)),
            did_you_mean(word, known).value_or(where_to_read())};
}

Message usage_fault(const CLI::ParseError& fault, const CLI::App& command, const std::string& last_argument) {
    for (const CLI::Option* flag : command.get_options()) {
        if (flag->get_required() && flag->count() == 0) {
            return say("{0} is missing", flag->get_name());
        }
        if (flag->get_items_expected_max() == 1 && flag->count() > 1) {
            return say("{0} is given more than once", flag->get_name());
        }
    }
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&fault) != nullptr) {
        return say("{0} needs a value after it", last_argument);
    }
    return say("the command is not understood: {0}", fault.what());
}

} // namespace

std::string help_text(const CLI::App& program, const Catalogue& catalogue) {
    const CLI::App& command = command_given(program);
    std::string call = &command == &program ? "punchboard COMMAND" : "punchboard " + command.get_name();
    std::string lines;
    for (const CLI::App* inner : commands_of(command)) {
        lines += help_line(inner->get_name(), inner->get_description(), catalogue);
    }
    for (const CLI::Option* flag : command.get_options()) {
        std::string name = flag->get_name(false, true);
        if (flag->get_positional()) {
            name = flag->get_name();
            call += flag->get_required() ? " " + name : " [" + name + "...]";
        } else if (flag->get_items_expected_max() > 0 && !flag->get_option_text().empty()) {
            name += " " + flag->get_option_text();
        }
        lines += help_line(name.substr(0, name.find('{')), flag->get_description(), catalogue);
    }
    return in_words(Message{command.get_description()}, catalogue) + "\n\n" +
           in_words(say("Usage: {0} [FLAGS]", call), catalogue) + "\n\n" + lines;
}

void accept_if(CLI::Option* flag, bool (*valid)(const std::string&), Sentence<1> otherwise) {
    check_each(flag, [=](const std::string& text) {
        if (!valid(text)) {
            throw Failure("usage", say(otherwise, in_quotes(text)), where_to_read());
        }
    });
}

void accept_one_of(CLI::Option* flag, const Strings& choices) {
    flag->option_text(joined(choices, "|"));
    check_each(flag, [choices, name = flag->get_name()](const std::string& text) {
        if (std::ranges::count(choices, text) == 0) {
            throw Failure("usage", say("{0} cannot be {1}", name, in_quotes(text)), suggestion(text, choices));
        }
    });
}

void accept_range(CLI::Option* flag, int least, int most) {
    flag->option_text("N");
    check_each(flag, [=, name = flag->get_name()](std::string text) {
        if (!CLI::Range(least, most)(text).empty()) {
            throw Failure("usage", say("{0} cannot be {1}", name, in_quotes(text)),
                          say("write a whole number from {0} to {1}", least, most));
        }
    });
}

Problem usage_problem(const CLI::ParseError& fault, const CLI::App& program, const Strings& arguments) {
    const CLI::App& command = command_given(program);
    if (const Strings extras = program.remaining(true); !extras.empty()) {
        return not_understood(extras.front(), command);
    }
    return {Severity::error,
            "usage",
            {},
            usage_fault(fault, command, arguments.empty() ? "" : arguments.back()),
            where_to_read()};
}

} // namespace pb
