#pragma once

#include <string>
#include <string_view>

namespace ebbing::importing {

/// Returns the code of one of the number formats that a workbook need not spell out. Those for
/// dates depend on the reader's country, so they give the international form.
[[nodiscard]] std::string_view built_in_format(int id);

/// Returns a number as a spreadsheet shows it under a format code such as `0.00%`, `# ?/?` or
/// `h:mm`. A workbook counts its dates from 1900, or else from 1904.
[[nodiscard]] std::string formatted_number(double value, std::string_view code,
                                           bool counts_from_1904);

} // namespace ebbing::importing
