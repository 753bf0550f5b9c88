#pragma once

#include <map>
#include <mutex>

namespace pb {

/// Remembers results across threads. The first result stored for a key is the one that all callers get.
template <class Key, class Value> class Memo {
public:
    template <class Make> const Value& get(const Key& key, const Make& make) const {
        {
            const std::scoped_lock lock(mutex_);
            if (const auto found = values_.find(key); found != values_.end()) {
                return found->second;
            }
        }
        Value made = make();
        const std::scoped_lock lock(mutex_);
        return values_.try_emplace(key, std::move(made)).first->second;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<Key, Value> values_;
};

} // namespace pb
