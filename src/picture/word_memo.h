#pragma once

#include <mutex>
#include <shared_mutex>
#include <string>
#include <unordered_map>

namespace pb {

/// A Memo for many words, which are far more often found than added.
template <class Value> class WordMemo {
public:
    template <class Make> const Value& get(std::u32string_view word, const Make& make) const {
        {
            const std::shared_lock reading(mutex_);
            if (const auto found = values_.find(word); found != values_.end()) {
                return found->second;
            }
        }
        Value made = make();
        const std::scoped_lock writing(mutex_);
        return values_.try_emplace(std::u32string(word), std::move(made)).first->second;
    }

private:
    struct Hash : std::hash<std::u32string_view> {
        using is_transparent = void;
    };

    mutable std::shared_mutex mutex_;
    mutable std::unordered_map<std::u32string, Value, Hash, std::equal_to<>> values_;
};

} // namespace pb
