<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wood" tilewidth="32" tileheight="32" tilecount="288" columns="16">
 <image source="wood.png" width="512" height="576" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="224">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="225">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="226">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="227">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="228">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="229">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="230">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="231">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="232">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="236">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="237">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="238">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="239">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="241">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="242">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="243">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="244">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="245">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="246">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="248">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="249">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="251">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="252">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="255">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="256">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="257">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="261">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Earth" type="corner" tile="0">
   <wangcolor name="Earth" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="21" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="28" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="30" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Moss" type="corner" tile="56">
   <wangcolor name="Moss" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="73" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="74" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="91" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="92" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="93" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="94" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="95" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="105" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="111" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Gloom" type="corner" tile="112">
   <wangcolor name="Gloom" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="126" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="127" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="128" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="129" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="131" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="135" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="137" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="140" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="141" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="142" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="143" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="146" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="147" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="148" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="149" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="150" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="151" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="153" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="155" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="158" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="160" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="162" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="164" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="165" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="166" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Litter" type="corner" tile="168">
   <wangcolor name="Litter" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="179" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="180" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="181" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="182" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="183" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="184" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="185" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="186" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="187" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="190" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="191" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="194" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="195" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="196" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="198" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="199" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="200" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="201" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="202" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="203" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="204" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="205" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="206" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="207" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="208" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="209" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="210" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="211" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="212" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="214" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="215" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="216" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="217" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="219" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="220" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="221" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="222" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Thicket" type="corner" tile="224">
   <wangcolor name="Thicket" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="226" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="227" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="233" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="234" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="235" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="236" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="237" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="238" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="239" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="240" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="241" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="243" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="244" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="245" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="246" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="247" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="248" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="249" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="251" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="252" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="253" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="254" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="255" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="256" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="257" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="258" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="259" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="261" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="262" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="263" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="264" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="266" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="267" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="269" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="270" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="271" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="272" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="273" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
