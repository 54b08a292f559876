// Every feature of the page. Where two add to the same place, they appear in this order.

import "./scan/register";
import "./face-by-face/register";
import "./smart-cube/register";
import "./paste/register";
import "./along/register";
import "./lost/register";
import "./lesson/register";
import "./proof/register";
import "./try/register";
import "./steps/register";
import "./review/register";
import "./drill/register";
import "./export/register";
import "./students/register";
